#!/usr/bin/env bash
# Trains and exports the starter, in about two hours of one core. Run it again to resume.
#   studies/starter.sh DATA OUT    # DATA holds the sets field, beet and soy
set -eu
studies=$(cd "$(dirname "$0")" && pwd)
data=$1 out=$2
first_starter=$studies/../tests/released/pruned.pt
one_weed=(--rename caruru_weed=weed --rename grassy_weed=weed)
sets=(--data "$data/field" --data "$data/beet" --data "$data/soy" --rename sugarbeet=crop --rename soy_plant=crop "${one_weed[@]}")
fit() { trainer fit --batch 16 --resume "$@"; }

[ -e "$out/scenes" ] || trainer data generate --out "$out/scenes" --train 60 --val 0 --test 0

# Soy's teacher: first with the weed species apart, as in soy.toml.
fit --data "$data/soy" --crop soy_plant --model timm:mobilenetv3_large_100.ra_in1k \
    --augment wide --window 192 --lr 0.003 --epochs 8 --out "$out/species-teacher"
fit --data "$data/soy" --crop soy_plant "${one_weed[@]}" --model "$out/species-teacher/best.pt" \
    --window 192 --lr 0.001 --epochs 2 --out "$out/soy-teacher"

# The student learns field, then every set, and then every set from its teacher. Beet is small, so it comes twice.
fit --data "$data/field" --fast --from-scratch --teacher "$first_starter" \
    --window 160 --lr 0.004 --epochs 8 --seed 2 --out "$out/field"
fit "${sets[@]}" --data "$data/beet" --data "$out/scenes" --model "$out/field/best.pt" --unboxed-crops \
    --augment wide --window 192 --lr 0.004 --weight-decay 0.05 --epochs 12 --out "$out/all"
python "$studies/starter_lessons.py" "$data" "$out/scenes" "$out/all/best.pt" \
    "$first_starter" "$out/soy-teacher/best.pt" "$out"

# OUT/starter/best.pt is exporters/starter.pt, and OUT/bundle/starter is edge_agent/starter.
rm -rf "$out/bundle/starter"
for variant in openvino:int8 openvino:fp16 ncnn:fp16 ncnn:int8 onnx:fp16 onnx:int8 engine:fp16; do
    edge-export "$out/starter/best.pt" "${sets[@]}" --out "$out/bundle/starter" --format "${variant%:*}" --precision "${variant#*:}"
done
