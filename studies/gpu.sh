#!/usr/bin/env bash
# The tests and studies that need an NVIDIA GPU, on a machine with no network. Run it again to resume.
#   studies/gpu.sh fetch                  # first, with a network: saves the pretrained weights in runs/weights
#   studies/gpu.sh DATA OUT [STEP...]     # DATA holds the sets field, soy and leaves
# The steps are tests, fast, soy-weeds, soy and leaves. One that fails does not stop the others.
set -u
studies=$(cd "$(dirname "$0")" && pwd)
export HF_HUB_CACHE=${WEIGHTS:-$studies/../runs/weights}

if [ "${1-}" = fetch ]; then
    exec python -c 'import timm; [timm.create_model(f"resnet{depth}.a1_in1k", pretrained=True) for depth in (18, 50)]'
elif [ $# -lt 2 ]; then
    sed -n '2,5s/^# //p' "$0" >&2
    exit 2
fi
export HF_HUB_OFFLINE=1
data=$1 out=$2
shift 2
[ $# -gt 0 ] || set -- tests fast soy-weeds soy leaves

study() { trainer study "$studies/$1.toml" --data "$data/$2" --out "$out/$1" --jobs "${JOBS:-6}"; }

# Both weed species as one class: a teacher, and its fast student.
soy_weeds() {
    local soy=(--data "$data/soy" --rename caruru_weed=weed --rename grassy_weed=weed --crop soy_plant)
    local recipe=(--augment strong --batch 16 --epochs 10 --resume) teacher=$out/soy-teacher student=$out/soy-student
    trainer fit "${soy[@]}" "${recipe[@]}" --model timm:resnet18.a1_in1k --repeats 5 --out "$teacher" &&
        trainer fit "${soy[@]}" "${recipe[@]}" --fast --teacher "$teacher/best.pt" --repeats 12 --out "$student" &&
        trainer eval "$teacher/best.pt" "${soy[@]}" &&
        trainer eval "$student/best.pt" "${soy[@]}"
}

failed=()
for step; do
    case $step in
    tests) python -c 'import torch; assert torch.cuda.is_available(), "no GPU"' && pytest "$studies/../tests/test_gpu.py" ;;
    fast) study fast field ;;
    soy-weeds) soy_weeds ;;
    soy) study soy-full soy ;;
    leaves) study leaves-full leaves ;;
    *) echo "There is no step called '$step'." >&2 && false ;;
    esac || failed+=("$step")
done
[ ${#failed[@]} -eq 0 ] || { echo "Failed: ${failed[*]}" >&2 && exit 1; }
