#!/usr/bin/env bash
# A real window, real keys and clicks. Run it under xvfb-run.
shaders=$(realpath "$(dirname "$0")/../shaders")
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
# shellcheck source=support/window.sh
source "$tests/support/window.sh"

open_demo() { open_window "blendlab-$1" "$bin/blendlab-$1" "${@:2}"; }

# shows SIZE DEMO OPTION...: the window's picture becomes what these options draw with no window.
shows() {
    demo "${@:2}" --size "$1" --screenshot expected.png
    eventually on_screen "$1"
}

shared() { xdotool key u && sleep 0.1 && tail -n 1 printed.txt | grep -qE -- "$1"; }

open_demo sorted --size 400x500
shows 400x500 sorted
xdotool key b && shows 400x500 sorted --blend off
xdotool key b d && shows 400x500 sorted --depth-test off
xdotool key 3 && shows 400x500 sorted --step 3
xdotool key n n shift+a Left && shows 400x500 sorted --alpha 0.3 --yaw 25
xdotool key r j && shows 400x500 sorted --draws 6
xdotool key k v v v v v && shows 400x500 sorted --view error
xdotool key r
point 100 100 mousedown 1 && point 150 125 mouseup 1 click 4
shows 400x500 sorted --yaw 50 --pitch 10 --distance 9
point 765 48 click 1 && shows 400x500 sorted --step 6 # the step row's right arrow
xdotool windowsize "$window" 700 300 && shows 320x300 sorted --step 6
xdotool key m && shows 700x300 sorted --step 6
eventually shared 'sorted --step 6 --panel off --size 700x300$'

echo mine >blendlab-sorted-001.png
xdotool key p && eventually grep -q blendlab-sorted-002.png printed.txt
same blendlab-sorted-002.png expected.png
[[ $(cat blendlab-sorted-001.png) == mine ]] || fail "P overwrote a file"
close_window

# A click plays and pauses, and what U prints draws the same picture.
open_demo quads --size 400x300
shows 400x300 quads
point 50 50 click 1 && eventually shared '--time .* --play on'
xdotool key space && eventually shared '--time [0-9.]+ --size'
eval "$(tail -n 1 printed.txt) --screenshot expected.png"
eventually on_screen 400x300

# On AZERTY, A is where Q is on a US keyboard (code 24), and the digits need no Shift (3 is code 12).
# On Czech QWERTZ, Z is where Y is (code 29). A running window keeps the server from forgetting.
keeper=$process
setxkbmap fr
open_demo cube --size 400x300 --play off
xdotool key 24 && shows 400x300 cube --alpha 0.6
xdotool key 12 && eventually shared '--step 3'
close_window
setxkbmap cz
open_demo workbench --size 400x300
xdotool key 29 && eventually shared '--depth-func LEQUAL'
close_window
setxkbmap us

# At twice the display scale, --size is still in pixels and the panel is twice as wide.
xrdb -nocpp -merge <<<'Xft.dpi: 192'
mkdir shaders && cp "$shaders/color.frag" shaders
open_demo triangles --size 400x300 --shaders shaders
shows 400x300 triangles
[[ $(xdotool getwindowgeometry "$window") == *1160x300* ]] || fail "the window's size at scale 2"
sed -i 's/v_color, alpha/v_color.bgr, alpha/' shaders/color.frag
shows 400x300 triangles --shaders shaders
close_window
kill "$keeper"
