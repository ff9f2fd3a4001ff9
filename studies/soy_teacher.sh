#!/usr/bin/env bash
# Trains a teacher for soy into OUT/teacher, in about 50 minutes of one core. Run it again to resume.
#   studies/soy_teacher.sh SOY OUT
set -eu
soy=$1 out=$2
one_weed=(--rename caruru_weed=weed --rename grassy_weed=weed)
fit() { trainer fit --data "$soy" --crop soy_plant --resume "$@"; }

# With the weed species apart, as in soy.toml; then as one class; then on whole frames, for the large plants.
fit --model timm:mobilenetv3_large_100.ra_in1k --augment wide --window 192 --batch 16 --lr 0.003 --epochs 8 \
    --out "$out/species"
fit "${one_weed[@]}" --model "$out/species/best.pt" --window 192 --batch 16 --lr 0.001 --epochs 2 --out "$out/windows"
fit "${one_weed[@]}" --model "$out/windows/best.pt" --lr 0.001 --epochs 6 --out "$out/teacher"
