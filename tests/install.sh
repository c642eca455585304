#!/usr/bin/env bash
# Installs and packages a finished build (the argument), and builds the demo in docs/new-demo.md.
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
build=$bin

"$build/bin/blendlab-teapot" --screenshot expected.png
cmake --install "$build" --prefix prefix >/dev/null
cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
dpkg-deb -x packages/*.deb deb
mkdir tar && tar -xzf packages/*.tar.gz -C tar --strip-components 1
for bin in prefix/bin deb/usr/bin tar/bin; do
    demo teapot --screenshot found.png
    same found.png expected.png
    ! grep -qF "$root" "$bin/blendlab-teapot" || fail "$bin/blendlab-teapot names the checkout"
done
for package in libglfw3 libegl1 libassimp libgl1-mesa-dri; do
    [[ $(dpkg-deb -f packages/*.deb Depends) == *$package* ]] || fail "the .deb does not need $package"
done

mkdir copy && cp -r "$root"/{CMakeLists.txt,assets,cmake,common,demos,shaders,tools} copy
awk '/^```c$/ && !seen++ { inside = 1; next } /^```/ { inside = 0 } inside' "$root/docs/new-demo.md" >copy/demos/example.c
sed -i '/^add_demo(oit)/a add_demo(example)' copy/CMakeLists.txt
CFLAGS=-O0 cmake -S copy -B copy/build -DCMAKE_BUILD_TYPE=None -DBLENDLAB_STRICT=ON >/dev/null
copy/tools/run example --report --json | jq -e '.max_layers > 0' >/dev/null || fail "the new demo draws nothing"
echo "Installed, packaged, and built a new demo."
