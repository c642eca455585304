#!/usr/bin/env bash
# Against frames of the original tutorial pages, and other people's files. Skipped without them.
[[ -d ${BLENDLAB_REFERENCE:-}/frames ]] || exit 77
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
data=$BLENDLAB_REFERENCE/data

# matches FRAME DEMO OPTION..., as closely as the README says
matches() {
    local frame=$BLENDLAB_REFERENCE/frames/$1.png
    demo "${@:2}" --screenshot ours.png
    same ours.png "$frame" 3 0.02
    [[ $1 != cube-opaque ]] || return 0 # the original has the wrong alpha there

    convert \( "$frame" -alpha off \) \( "$frame" -alpha extract -negate \) -compose plus -composite on-white.png
    demo "${@:2}" --page white --screenshot ours.png
    same ours.png on-white.png 3 0.02
}
matches triangles triangles --size 400x400
matches color-cube color-cube --size 400x400
matches sorted sorted --size 400x400 --scene tutorial
matches cube cube --size 500x500 --texture "$data/glass.gif"
matches cube-opaque cube --size 500x500 --texture "$data/glass.gif" --blend off --pitch 30 --yaw 40

for name in Teapot teapot-renamed-keys cone3 cube-complex; do
    demo teapot --solids off --model "$data/$name.json" --screenshot "$name.png"
done
same Teapot.png teapot-renamed-keys.png
differ Teapot.png cone3.png
differ cone3.png cube-complex.png
