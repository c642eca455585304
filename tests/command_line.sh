#!/usr/bin/env bash
# The programs as a script meets them: statuses, errors, JSON and screenshots.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
unset DISPLAY WAYLAND_DISPLAY

refuses 2 "unknown option --colour" demo cube --colour red
refuses 2 "--alpha: '2'" demo cube --alpha 2
refuses 2 "WebGL refuses" demo workbench --src CONSTANT_COLOR --dst CONSTANT_ALPHA --calls
refuses 1 "--model absent.json: No such file" demo teapot --model absent.json --calls
refuses 1 "--shaders absent" demo teapot --shaders absent --calls
refuses 1 "holds none of this demo's shaders" demo teapot --shaders . --calls
refuses 1 "--screenshot teapot.png" demo teapot
no_driver() { __EGL_VENDOR_LIBRARY_FILENAMES=/dev/null demo "$@"; }
refuses 1 "no OpenGL driver" no_driver cube --calls
no_driver cube --help --version --controls >help.txt
grep -q -- --depth-func help.txt || fail "--help lacks a control"

printf 'void main()\n{\n    oops;\n}\n' >cube.frag
refuses 1 "cube.frag:3: " demo cube --shaders . --calls
refuses 1 "cube.frag:3: " demo cube --shaders . --calls --api gl

# The comparisons themselves cannot pass for want of a picture.
demo cube --size 20x20 --screenshot small.png && demo cube --size 30x20 --screenshot wide.png
for check in same differ; do
    for other in absent.png wide.png; do
        ! ("$check" small.png "$other") 2>/dev/null || fail "$check passes with $other"
    done
done

# B and D change the picture at launch.
for name in cube sorted teapot; do
    demo "$name" --size 320x240 --screenshot launch.png
    demo "$name" --size 320x240 --screenshot b.png --blend off
    demo "$name" --size 320x240 --screenshot d.png --depth-test "$([[ $name == cube ]] && echo on || echo off)"
    differ launch.png b.png
    differ launch.png d.png
done
[[ $(identify -format '%wx%h %[opaque]' launch.png) == "320x240 "[Tt]rue ]] || fail "size or alpha"

# A screenshot that fails leaves the old file, and nothing else.
mkdir kept && echo precious >kept/shot.png
tiny_disk() { (ulimit -f 4 && MESA_SHADER_CACHE_DISABLE=true demo "$@"); }
refuses 1 "kept/shot.png: File too large" tiny_disk cube --screenshot kept/shot.png
refuses 1 "absent.gif" demo cube --texture absent.gif --screenshot kept/shot.png
refuses 1 "No such file" demo cube --screenshot absent/shot.png
[[ $(cat kept/shot.png) == precious && $(ls -A kept) == shot.png ]] || fail "the old file was touched"
interrupted() { MESA_SHADER_CACHE_DISABLE=true ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=$2 "$bin/blendlab-cube" --screenshot "$1"; }
! interrupted kept/shot.png "$2" || fail "the signal was lost"
[[ $(ls -A kept) == shot.png ]] || fail "an interrupt left $(ls -A kept)"

demo sorted --size 200x150 --step 3 --calls --probe 110,80 --report --bench 2 --controls --json >all.json
jq -se '(.[0].controls | any(.name == "sort" and .key == "O" and .values == ["on", "off"]))
    and (.[1].calls | index("glDepthMask(GL_TRUE);") != null)
    and (.[2] | .final == .fragments[-1].after and any(.fragments[]; .verdict == "depth-failed"))
    and (.[3] | .pixels == 30000 and .findings[0].kind == "hidden-by-glass")
    and (.[4] | .frames == 2 and .p99_ms >= .median_ms and .median_ms > 0)' all.json >/dev/null ||
    fail "$(cat all.json)"
demo cube --calls --syntax js >calls.txt
grep -qxF 'gl.blendFunc(gl.SRC_ALPHA, gl.ONE);' calls.txt || fail "WebGL spelling"
demo oit --size 100x100 --probe 50,40 >probe.txt
grep -q offscreen probe.txt || fail "the probe does not mention offscreen draws"

demo sorted --size 64x48 --frames 4 --turn 360 --screenshot turn.png 2>/dev/null
demo sorted --size 64x48 --yaw 210 --expect turn-003.png
refuses 1 "pixels differ" demo sorted --expect turn-003.png
refuses 2 "--screenshot" demo sorted --frames 4
refuses 2 "--compare" demo sorted --compare sorting=off
demo sorted --size 400x300 --probe 200,150 --annotate on --screenshot annotated.png >/dev/null
(($(identify -format %h annotated.png) > 500)) || fail "the screenshot has no words under it"
