#!/usr/bin/env bash
# One fault is found, unedited, through each toolkit. BLENDLAB_THOROUGH=1 adds those that need the
# packages of `tools/setup all`. Needs a display.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
# shellcheck source=support/report.sh
source "$tests/support/report.sh"
sources=$tests/programs/toolkits

for way in second-context thread no-swap; do
    finds_panes "$programs/panes" -- $way
    holds '.frame == 1'
done
finds_panes "$programs/panes" -- late
holds '.frame >= 30'
finds_panes "$programs/panes" --frame 30 -- late
finds_panes "$programs/panes-glut"

finds_panes "$programs/panes" -- two-windows
grep -qF "window 2 of 2" stderr.txt || fail "it does not say which window: $(cat stderr.txt)"
finds_panes "$programs/panes" --canvas 2 --frame 3 -- two-windows
inspect "$programs/panes" --canvas 1 --frame 1 --strict -- two-windows >/dev/null || fail "window 1 is not clean"

# Only the script's last child uses GL.
printf '#!/bin/sh\nls / | sort >/dev/null && "%s"\n' "$programs/panes" >start.sh
finds_panes start.sh

is_sanitized || finds_panes "$sources/pyopengl.py"

is_thorough || exit 0

# build COMPILER SOURCE PACKAGE...: makes ./program.
build() {
    local flags
    read -ra flags <<<"$(pkg-config --cflags --libs "${@:3}")"
    "$1" -fPIC "$sources/$2" "${flags[@]}" -o program
}
build cc glfw.c glfw3 opengl
finds_panes program
build cc epoxy.c glfw3 epoxy
finds_panes program
build cc sdl.c sdl2 gl
finds_panes program
SDL_VIDEO_X11_FORCE_EGL=1 finds_panes program
build c++ sfml.cpp sfml-window gl
finds_panes program
build c++ qt.cpp Qt5Widgets gl
for integration in xcb_glx xcb_egl; do
    QT_XCB_GL_INTEGRATION=$integration finds_panes program -- window
    QT_XCB_GL_INTEGRATION=$integration finds_panes program -- widget
done

# Debian has no static GLFW, so BLENDLAB_STATIC_GLFW may name a libglfw3.a.
if [[ -n ${BLENDLAB_STATIC_GLFW:-} ]]; then
    cc "$sources/glfw.c" "$BLENDLAB_STATIC_GLFW" -lGL -lm -o program
    finds_panes program
fi
