#!/usr/bin/env bash
# Sourced after shell.sh by the tests that open real windows.

# open_window TITLE COMMAND...: sets $window and $process.
open_window() {
    "${@:2}" >printed.txt &
    process=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "$1")
    xdotool windowfocus --sync "$window"
    sleep 0.3 # a window can show before its program listens to it
}

close_window() {
    xdotool key Escape
    wait "$process" || fail "exit status $?"
}

eventually() {
    for _ in {1..100}; do
        "$@" && return
        sleep 0.1
    done
    fail "never: $*; the last line printed was $(tail -n 1 printed.txt)"
}

point() { xdotool mousemove --window "$window" "$@"; }

on_screen() { import -window "$window" -crop "$1+0+0" +repage window.png && alike window.png expected.png "${@:2}"; }
