#!/usr/bin/env bash
# Every command in the manual of 1.0.0 still runs.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

cp "$tests/../assets/logo.png" picture.png
ln -s "$tests/../shaders" shaders
while read -ra words; do
    [[ ${words[*]} == *--probe* ]] || words+=(--size 80x60)
    demo "${words[@]}" --calls >calls.txt || fail "${words[*]}"
done <"$tests/data/commands-1.0.0.txt"
