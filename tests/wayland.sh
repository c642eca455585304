#!/usr/bin/env bash
# The window under a headless weston, at display scales 1 and 2. Not part of tools/test, as it needs
# a GLFW with Wayland; see docs/platforms.md.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
unset DISPLAY
export XDG_RUNTIME_DIR=$PWD WAYLAND_DISPLAY=blendlab

demo triangles --size 400x300 --background 0,1,0,0.5 --screenshot expected.png
for scale in 1 2; do
    weston --backend=headless-backend.so --use-pixman --debug --no-config --socket=blendlab \
        --width 1400 --height 700 --scale $scale >weston.log 2>&1 &
    sleep 2
    "$bin/blendlab-triangles" --size 400x300 --background 0,1,0,0.5 &
    sleep 3
    weston-screenshooter

    # The picture is where the screen is pure green, and must be opaque in spite of its alpha.
    place=$(convert wayland-screenshot*.png -alpha off -fill black +opaque '#00ff00' -format '%@' info:)
    convert wayland-screenshot*.png -crop "$place" +repage found.png
    [[ $place == 400x300+* ]] || fail "at scale $scale the picture is $place"
    same found.png expected.png
    rm wayland-screenshot*.png
    kill %+ %-
    wait || true
done
echo "The window draws correctly under Wayland."
