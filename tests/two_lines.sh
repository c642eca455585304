#!/usr/bin/env bash
# The linked recorder, as a student would add it. BLENDLAB_THOROUGH=1 adds each loader, each toolkit
# and each way to build it. Needs a display.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
# shellcheck source=support/report.sh
source "$tests/support/report.sh"
root=$(realpath "$tests/..") student=$programs/student-glew

# saves FRAME COMMAND...: it leaves that frame, with its fault, in frame.blendcap.
saves() {
    rm -f frame.blendcap
    "${@:2}" 2>said.txt || fail "${*:2}: $(cat said.txt)"
    finds_panes frame.blendcap
    holds ".frame == $1"
}

saves 1 "$student" 3
inspect frame.blendcap --calls >calls.txt
grep -qF glUseProgram calls.txt || fail "a call that GLEW loads was missed"
saves 3 "$student" 5 2
BLENDLAB_FRAME=2 saves 2 "$student" 3

echo "my notes" >frame.blendcap
refuses 0 "no capture" "$student"
[[ $(cat frame.blendcap) == "my notes" ]] || fail "it overwrote a file that is no capture"

# It talks to the command with the preloaded recorder beside it, and without.
finds_panes "$student" --frame 2 -- 3
finds_panes env --frame 2 -- -u LD_PRELOAD "$student" 3

# The header lists each watched function that GLEW has a pointer for.
names_in() { grep -oP "$1" "$2" | sort -u; }
comm -12 <(names_in '(X|RETURNING)\(\w+, \K\w+' "$root/inspector/capture/gl_calls.h") \
    <(names_in '#define gl\K\w+(?= GLEW_GET_FUN)' /usr/include/GL/glew.h) |
    diff - <(names_in ' X\(\K\w+' "$root/inspector/record/blendlab_glew.h") || fail "blendlab_glew.h is out of date"

is_thorough || exit 0
quietly() { "$@" >log.txt 2>&1 || fail "$(tail -n 20 log.txt)"; }

rm frame.blendcap
BLENDLAB_CAPTURE=twice.blendcap timeout 5 "$student" 1000000000 2>said.txt || true
[[ $(grep -c "saved frame" said.txt) == 2 ]] || fail "it does not save twice: $(cat said.txt)"

quietly glad --reproducible --api gl:compatibility=2.1 --extensions= --out-path glad c --header-only
read -ra libraries <<<"$(pkg-config --cflags --libs sdl2 glfw3 glew)"
build() {
    cc -Wall -Wextra -Werror "$@" -Iglad/include -I"$root/inspector/record" "$tests/programs/student/main.c" \
        -L"$bin/../lib" -Wl,-rpath,"$bin/../lib" -lblendlab-recorder "${libraries[@]}" -o program
}
for macros in "" -DWITH_GLAD "-DWITH_GLAD -DWITH_SDL" "-DWITH_GLEW -DWITH_SDL"; do
    read -ra flags <<<"$macros"
    build "${flags[@]}"
    saves 1 ./program
done
build -DWITH_GLAD -DBY_MISTAKE
refuses 0 "no GL call passed through the inspector" ./program

quietly cmake --install "$bin/../inspector/record" --prefix "$PWD/prefix"
for way in installed subdirectory fetched; do
    quietly cmake -S "$tests/programs/student" -B "build $way" -DWAY=$way -DCHECKOUT="$root" -DCMAKE_PREFIX_PATH="$PWD/prefix"
    quietly cmake --build "build $way" -j 2
    saves 1 "build $way/student"
    [[ -z $(find "build $way" -name 'libblendlab_lab*' -o -name 'libblendlab_inspector*') ]] || fail "$way builds more than the recorder"
done
