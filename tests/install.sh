#!/usr/bin/env bash
# Installs and packages a finished build (the argument).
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
for package in libglfw3 libegl1 libgl1-mesa-dri; do
    [[ $(dpkg-deb -f packages/*.deb Depends) == *$package* ]] || fail "the .deb does not need $package"
done
for package in chromium nodejs xvfb; do
    [[ $(dpkg-deb -f packages/*.deb Recommends) == *$package* ]] || fail "the .deb does not recommend $package"
done

# The unpacked .deb inspects a page by itself.
bin=deb/usr/bin
! grep -qF "$root" deb/usr/lib/blendlab/page-driver.js || fail "page-driver.js names the checkout"
cp "$root"/web/tests/pages/frames/{hdr.html,quads.js} .
[[ $(demo inspect hdr.html --report) == *hidden-by-glass* ]] || fail "the .deb does not find a page's fault"
echo "Installed and packaged."
