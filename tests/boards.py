"""File trees laid out as the real boards have them."""

import os

from tests.helpers import write_files


def _numbered(stem, devices):
    return {
        f"{stem}{number}/{name}": f"{value}\n" for number, files in enumerate(devices) for name, value in files.items()
    }


def orin_nano(root, l4t=36):
    zones = [("cpu-thermal", 48500), ("gpu-thermal", 51250), ("soc0-thermal", -256000), ("tj-thermal", 51250)]
    rails = {"in1_label": "VDD_IN", "in1_input": 5000, "curr1_input": 1016}
    rails |= {"in2_label": "VDD_CPU_GPU_CV", "in2_input": 5000, "curr2_input": 200, "in7_input": 9999}
    coolers = [("pwm-fan", 2), ("cpufreq-cpu0", 0), ("devfreq-17000000.gpu", 0), ("cpu-throttle-alert", 0)]
    counters = {"oc1_event_cnt": 0, "oc2_event_cnt": 0, "oc3_event_cnt": 379}
    modes = "".join(
        f"< POWER_MODEL ID={number} NAME={name} >\n" for number, name in enumerate(["15W", "25W", "MAXN_SUPER"])
    )
    write_files(
        root,
        {
            "proc/device-tree/model": "NVIDIA Jetson Orin Nano Engineering Reference Developer Kit Super\0",
            "proc/device-tree/compatible": "nvidia,p3768-0000+p3767-0005-super\0nvidia,p3767-0005\0nvidia,tegra234\0",
            "etc/nv_tegra_release": f"# R{l4t} (release), REVISION: 4.3, GCID: 38968081, BOARD: generic\n",
            "etc/nvpmodel.conf": f"# < POWER_MODEL ID=9 NAME=MAXN_SAMPLE >\n{modes}",
            "var/lib/nvpmodel/status": "pmode:0001",
            "sys/devices/system/cpu/cpu0/cpufreq/scaling_cur_freq": "1344000\n",
            "sys/class/devfreq/17000000.gpu/cur_freq": "306000000\n",
            "sys/class/thermal/thermal_zone7/type": "cv0-thermal\n",
            **_numbered("sys/class/thermal/thermal_zone", [{"type": name, "temp": value} for name, value in zones]),
            **_numbered(
                "sys/class/thermal/cooling_device", [{"type": name, "cur_state": state} for name, state in coolers]
            ),
            **_numbered(
                "sys/class/hwmon/hwmon",
                [{"name": "pwmfan"}, {"name": "ina3221", **rails}, {"name": "soctherm_oc", **counters}],
            ),
        },
    )
    os.mkfifo(root / "sys/class/thermal/thermal_zone7/temp")  # like the cv zones, it never gives data
    return root


def pi_5(root, throttled="0x0"):
    """With `throttled` None, vcgencmd fails, as it does for a user outside the group 'video'."""
    rails = " VDD_CORE_A current(7)=2.00000000A\n 3V3_SYS_A current(1)=0.10000000A\n VDD_CORE_V volt(15)=0.87500000V\n"
    rails += " 3V3_SYS_V volt(9)=3.30000000V\n EXT5V_V volt(24)=5.10000000V"
    answers = f"[ $1 = get_throttled ] && echo throttled={throttled} || echo '{rails}'" if throttled else "exit 255"
    write_files(
        root,
        {
            "proc/device-tree/model": "Raspberry Pi 5 Model B Rev 1.0\0",
            "proc/device-tree/compatible": "raspberrypi,5-model-b\0brcm,bcm2712\0",
            "sys/devices/system/cpu/cpu0/cpufreq/scaling_cur_freq": "2400000\n",
            "sys/devices/system/cpu/cpu0/cpufreq/scaling_governor": "ondemand\n",
            "bin/vcgencmd": f"#!/bin/sh\n{answers}\n",
            **_numbered("sys/class/thermal/thermal_zone", [{"type": "cpu-thermal", "temp": 47400}]),
            **_numbered("sys/class/hwmon/hwmon", [{"name": "cpu_thermal"}, {"name": "rpi_volt", "in0_lcrit_alarm": 0}]),
        },
    )
    (root / "bin/vcgencmd").chmod(0o755)
    return root


def environment_of(root):
    return {"WEEDSIGHT_SYSROOT": str(root), "PATH": f"{root}/bin:{os.environ['PATH']}"}


def become(root, monkeypatch):
    for name, value in environment_of(root).items():
        monkeypatch.setenv(name, value)
    return root
