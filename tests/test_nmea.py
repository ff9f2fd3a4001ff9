import math

import pytest

from edge_agent.spraying.nmea import NmeaReader
from tests.world import gps_sentences, nmea


def fixes_of(lines, reader=None):
    return list(filter(None, map((reader or NmeaReader()).read, lines)))


@pytest.mark.parametrize("kinds", [["RMC"], ["GGA", "VTG"], ["GGA"], ["GGA", "RMC", "VTG"], ["RMC", "VTG", "GGA"]])
def test_a_turn_through_north_and_midnight_gives_one_fix_an_instant(kinds):
    lines = []
    for step in range(30):  # 2 m/s on a circle of 10 m, to the right
        angle = 0.02 * (step - 15)
        east, north = 10 - 10 * math.cos(angle), 10 * math.sin(angle)
        lines += gps_sentences(86_399 + step / 10, east, north, 2, math.degrees(angle), kinds)
    fixes = fixes_of(lines)[-25:]
    assert [fix.seconds for fix in fixes] == pytest.approx([86_399.5 + step / 10 for step in range(25)], abs=1e-3)
    assert [fix.movement.speed_mps for fix in fixes] == pytest.approx([2] * 25, rel=0.01)
    assert [fix.movement.yaw_rate_dps for fix in fixes] == pytest.approx([11.46] * 25, rel=0.03)
    assert (fixes[0].latitude, fixes[0].longitude) == pytest.approx((52.5, -5.5), abs=1e-4)


def test_a_course_that_flips_is_a_reverse_unless_it_lasts():
    legs = [(1, 90)] * 3 + [(0, 17)] * 3 + [(1, 270)] * 30
    fixes = fixes_of(gps_sentences(second, 0, 0, *leg, ["RMC"])[0] for second, leg in enumerate(legs))
    assert [round(fix.movement.speed_mps) for fix in fixes] == [1] * 3 + [0] * 3 + [-1] * 19 + [1] * 11
    assert {fix.movement.yaw_rate_dps for fix in fixes} == {0}


def test_a_true_heading_tells_a_reverse_from_the_start():
    lines = [line for second in range(3) for line in [*gps_sentences(second, 0, 0, 1, 270), nmea("GPHDT,90.0,T")]]
    last = fixes_of(lines)[-1]
    assert (round(last.movement.speed_mps), last.heading_deg) == (-1, 90)


def test_damage_and_a_lost_sky_give_no_fix():
    (good,), reader = gps_sentences(1, 0, 0, 2, 0, ["RMC"]), NmeaReader()
    lost = [nmea("GNRMC,000002.00,V,,,,,,,010626,,,N"), nmea("GNGGA,000002.00,,,,,0,00,99.9,,,,,,")]
    bad = [good.replace(b"3.888", b"9.888"), nmea("GNRMC,000001.00,A"), good[:30], b"\xb5b\x01\x07", b""]
    assert fixes_of([*lost, nmea("GNVTG,,,,,,,,,N"), *bad], reader) == []
    assert reader.damaged == 2
    assert reader.read(b"2026-06-01 12:00:01 " + good).movement.speed_mps == pytest.approx(2, abs=0.01)
