#!/usr/bin/env bash
# A student's own project and own file. Run it under xvfb-run, with a finished build's bin folder.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
# shellcheck source=support/window.sh
source "$tests/support/window.sh"

copy_checkout() {
    mkdir -p checkout/web
    cp -r "$tests"/../{CMakeLists.txt,LICENSE,assets,cmake,common,demos,exercises,inspector,lab,shaders,tools} checkout
    cp -r "$tests"/../web/{driver,recorder} checkout/web
}
build() { { cmake -S "$1" -B "$1/build" -DCMAKE_BUILD_TYPE=None "${@:2}" && cmake --build "$1/build" --parallel 2; } >log.txt 2>&1 || fail "$(tail log.txt)"; }

copy_checkout
mkdir taken && echo mine >taken/.notes
refuses 1 "taken is not an empty folder" checkout/tools/new taken
refuses 1 "there is no demo 'kettle'" checkout/tools/new fresh kettle
refuses 1 "there is no file 'vase.obj'" checkout/tools/new fresh teapot --model vase.obj
refuses 1 "the demo 'cube' takes no model" checkout/tools/new fresh cube --model checkout/assets/teapot.json
[[ $(ls -A taken) == .notes && ! -e fresh ]] || fail "a refusal wrote something"
checkout/tools/new "my glass" oit >/dev/null
checkout/tools/new starter >/dev/null
checkout/tools/new lamp lantern >/dev/null
[[ -f lamp/shaders/lantern/window.frag ]] || fail "an included shader was left behind"

# A model of two parts. Its textures are in a folder, and on the machine that exported it.
mkdir -p downloads/maps
cp checkout/assets/logo.png downloads
cp checkout/assets/leaf.png "downloads/maps/green leaf.png"
printf '%s\n' 'newmtl a' 'map_Kd maps\green leaf.png' 'newmtl b' 'map_Kd C:\art\logo.png' >downloads/kite.mtl
printf '%s\n' 'mtllib ./kite.mtl' 'v '{-1,1}' '{-1,1}' 0' 'vt '{0,1}' '{0,1} \
    'usemtl a' 'f 1/1 3/3 2/2' 'usemtl b' 'f 2/2 3/3 4/4' >downloads/kite.obj
checkout/tools/new kettle teapot --model downloads/kite.obj >/dev/null
(($(wc -l <kettle/CMakeLists.txt) <= 24)) || fail "the CMakeLists.txt does not fit on a screen"
rm -r checkout

build "my glass"
demo oit --screenshot expected.png
open_window "^oit " "my glass/build/oit"
eventually on_screen 800x600 2 0.05 # a window is rasterised upside down
close_window

# With no libraries installed, each comes from its repository; here those are local ones.
# stand_in REPOSITORY TAG FOLDER FILE...
stand_in() {
    mkdir -p "github/$1.git/$3" && cp -r "${@:4}" "github/$1.git/$3"
    (cd "github/$1.git" && git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm copy && git tag "$2")
}
headers=$bin/../headers
# shellcheck disable=SC2016 # the variables are for CMake
mkdir -p github/glfw/glfw.git && cat >github/glfw/glfw.git/CMakeLists.txt <<<'file(TOUCH ${CMAKE_CURRENT_BINARY_DIR}/none.c)
add_library(glfw STATIC ${CMAKE_CURRENT_BINARY_DIR}/none.c)
target_link_libraries(glfw PUBLIC -l:libglfw.so)'
stand_in glfw/glfw 3.4 deps "$headers/glad"
stand_in recp/cglm v0.9.6 include "$headers/cglm"
stand_in zserge/jsmn v1.1.0 . "$headers/jsmn.h"
stand_in nothings/stb local . "$headers"/stb_*.h
GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=url.$PWD/github/.insteadOf GIT_CONFIG_VALUE_0=https://github.com/ \
    build starter -DBLENDLAB_FETCH=ON -Dstb_version=local
[[ $(grep -c '^-- Fetching' log.txt) == 4 ]] || fail "not everything was fetched"
open_window "^starter .*far-first=on" starter/build/starter
close_window

copy_checkout
sed -i 's/CLOCK_PLAYING/CLOCK_PAUSED/' kettle/teapot.c
build kettle -DBLENDLAB_LAB=checkout
demo teapot --model downloads/kite.obj --time 0 --screenshot expected.png
rm -r downloads
kettle/build/teapot --screenshot in-the-lab.png
same expected.png in-the-lab.png
build kettle -DBLENDLAB_LAB=
open_window "^teapot " kettle/build/teapot
eventually on_screen 800x600 8 0.5
close_window

# A student's mistakes with file names.
sed -i 's|"glaze.png"|"assets/glaze.png"|' kettle/teapot.c
build kettle
refuses 1 'write "glaze.png"' kettle/build/teapot
sed -i 's|"assets/glaze.png"|"glaze.png"|; s|"teapot.frag"|"teapt.frag"|' kettle/teapot.c
build kettle
refuses 1 "teapt.frag: there was no such file in shaders/" kettle/build/teapot

# One file from anywhere, with a shader of its own; and the same file as 1.0.0's manual added it.
cmake -S checkout -B checkout/build -DCMAKE_BUILD_TYPE=None >/dev/null
mkdir "far away" && sed 's/color\.frag/mine.frag/; s/"tint"/"tnit"/' "$tests/data/demo-1.0.0.c" >"far away/mine.c"
cat >"far away/mine.frag" <<<'uniform mediump float alpha; // There is no uniform tnit;
void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }'
checkout/tools/run "$tests/data/demo-2.0.0.c" --probe 0,0 --json >other.json &
checkout/tools/run "far away/mine.c" --probe 400,300 --json 2>said.txt | jq -e '.final == [0, 1, 0, 1]' >/dev/null || fail "a file of one's own"
wait $!
jq -e '.final == [0, 1, 1, 1]' other.json >/dev/null || fail "a demo written for 2.0.0, run at the same time"
# The compiler drops alpha, which is no mistake. The demo sets tnit for every pane.
[[ $(grep -o 'no uniform named "[a-z]*"' said.txt) == 'no uniform named "tnit"' ]] || fail "a misspelt uniform: $(cat said.txt)"
rm -r "far away"
cp "$tests/data/demo-1.0.0.c" checkout/demos/example.c
sed -i '/^add_demo(oit)/a add_demo(example)' checkout/CMakeLists.txt
checkout/tools/run example --step 2 --report --json | jq -e '.findings[0].kind == "out-of-order"' >/dev/null || fail "a demo written for 1.0.0"
echo "Took a demo away, fetched its libraries, and ran a file of one's own."
