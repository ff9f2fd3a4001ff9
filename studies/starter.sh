#!/usr/bin/env bash
# Trains the starter further and exports it, in about 80 minutes of one core. Run it again to resume.
#   studies/starter.sh DATA OUT    # DATA holds the sets field, beet and soy
# Each starter begins from the weights of the one before: the shipped one from those of commit 5a55cb6.
set -eu
studies=$(cd "$(dirname "$0")" && pwd)
data=$1 out=$2
sets=(--data "$data/field" --data "$data/beet" --data "$data/soy")
names=(--rename sugarbeet=crop --rename soy_plant=crop --rename caruru_weed=weed --rename grassy_weed=weed)

[ -e "$out/scenes" ] || python "$studies/starter_scenes.py" "$data" "$out/scenes"
python "$studies/starter_lessons.py" "$data" "$out/scenes" "$studies/../tests/released/pruned.pt" "$out/starter"

# OUT/starter/best.pt is exporters/starter.pt, and OUT/bundle/starter is edge_agent/starter.
rm -rf "$out/bundle/starter"
for variant in openvino:int8 openvino:fp16 ncnn:fp16 ncnn:int8 onnx:fp16 onnx:int8 engine:fp16; do
    edge-export "$out/starter/best.pt" "${sets[@]}" "${names[@]}" --out "$out/bundle/starter" \
        --format "${variant%:*}" --precision "${variant#*:}"
done
