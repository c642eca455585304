#!/usr/bin/env bash
# After seeded random keys and a drag, the plain program's window holds the lab's pixels. Run it
# under xvfb-run; the second argument is upright.c's library, and the rest are the demos.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
# shellcheck source=support/window.sh
source "$tests/support/window.sh"
RANDOM=11

title() { xdotool getwindowname "$window"; }
title_has() { [[ $(title) == *$1* ]]; }

for name in "${@:3}"; do
    demo "$name" --controls --json >controls.json
    keys=$(jq -j '.controls[].key // "" | ascii_downcase' controls.json)
    plays=$(jq -r '.shared_controls[] | select(.name == "play").default' controls.json)
    [[ $name != crowd ]] || keys=${keys/q/} # a million squares would take a while

    # A window is rasterised upside down to a target, which moves a rounding here and there. How
    # many depends on the moment, so what the clock pauses is drawn upright, and must be exact.
    if [[ $plays == on ]]; then
        slack=(0 0)
        ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0 \
            open_window "^$name " env LD_PRELOAD="$2" "$bin/../plain/$name"
        xdotool key space && eventually title_has time=
    else
        slack=(2 0.05)
        open_window "^$name " "$bin/../plain/$name"
    fi
    moment=$(title | sed -n 's/.* time=/--time /p')

    # Each key's frame is drawn with whatever state the last one left in GL.
    pressed=() shifted=(shift+ "" "")
    for _ in {1..17}; do
        pressed+=("${shifted[RANDOM % 3]}${keys:RANDOM % ${#keys}:1}")
    done
    xdotool key --delay 40 "${pressed[@]}"
    turn() { point 100 100 sleep 0.1 mousedown 1 && point 150 125 sleep 0.1 mouseup 1; }
    turn
    plain=$window plain_process=$process
    xdotool windowmove "$plain" 1000 0

    # shellcheck disable=SC2086 # two words, or none
    open_window "^blendlab-$name" "$bin/blendlab-$name" --panel off --play off $moment
    xdotool key "${pressed[@]}"
    turn
    agree() {
        import -window "$plain" plain.png && import -window "$window" lab.png && alike plain.png lab.png "${slack[@]}"
    }
    eventually agree
    demo "$name" --screenshot untouched.png
    differ untouched.png lab.png
    close_window
    window=$plain process=$plain_process && xdotool windowfocus --sync "$window" && close_window
    echo "$name: the same after ${pressed[*]}"
done
