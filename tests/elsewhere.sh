#!/usr/bin/env bash
# A student's project on Debian 13, and on Windows through MinGW and Wine, with no library
# installed: Debian 13's source packages stand in for the repositories that CMake fetches from.
# Needs root for the chroot. Run it under xvfb-run; DEBIAN_13 may name a folder to keep that in.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
# shellcheck source=support/window.sh
source "$tests/support/window.sh"
root=$(realpath "$tests/..") debian=${DEBIAN_13:-$PWD/debian-13}
quietly() { "$@" >log.txt 2>&1 || fail "$(tail -n 20 log.txt)"; }

if [[ ! -d $debian/src ]]; then
    quietly debootstrap --variant=minbase trixie "$debian"
    sed -i 'p; s/^deb /deb-src /' "$debian/etc/apt/sources.list"
    quietly chroot "$debian" sh -ec 'apt-get update; mkdir /src; cd /src
        apt-get install -y --no-install-recommends cmake make gcc libc6-dev git dpkg-dev xorg-dev libgl1-mesa-dri libglx-mesa0 libgl1
        apt-get source glfw3 cglm libstb jsmn'
fi
[[ -d $(echo "$debian"/src/zlib-*/) ]] || quietly chroot "$debian" sh -ec 'cd /src; apt-get source zlib'

rm -rf "$debian/github" "$debian/teapot"
while read -r package repository tag; do
    mkdir -p "$debian/github/$repository.git" && cp -r "$debian/src/$package"-*/* "$debian/github/$repository.git"
    (cd "$debian/github/$repository.git" && git init -q && git add -f . &&
        git -c user.name=test -c user.email=test@localhost commit -qm copy && git tag "$tag")
done <<<'glfw3 glfw/glfw 3.4
cglm recp/cglm v0.9.6
jsmn zserge/jsmn v1.1.0
libstb nothings/stb local
zlib madler/zlib v1.3.1'
export GIT_CONFIG_COUNT=1 GIT_CONFIG_VALUE_0=https://github.com/

demo teapot --screenshot expected.png
# R and Space within one frame leave the clock at 0.
paused_at_start() { xdotool key --delay 0 r space && sleep 0.5 && import -window "$window" window.png && alike window.png expected.png 8 1; }

"$root/tools/new" "$debian/teapot" teapot >/dev/null
GIT_CONFIG_KEY_0=url./github/.insteadOf quietly chroot "$debian" sh -ec 'cd /teapot; cmake -B build -Dstb_version=local; cmake --build build -j 2'
cp "$XAUTHORITY" "$debian/tmp/xauthority"
open_window "^teapot " env XAUTHORITY=/tmp/xauthority chroot "$debian" /teapot/build/teapot
eventually paused_at_start
close_window
echo "Debian 13: built with everything fetched, and drew the teapot."

export GIT_CONFIG_KEY_0=url.$debian/github/.insteadOf WINEPREFIX=$PWD/wine WINEDEBUG=-all
windows=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_FIND_ROOT_PATH=/usr/x86_64-w64-mingw32
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY" -DBLENDLAB_FETCH=ON -Dstb_version=local)
"$root/tools/new" teapot teapot >/dev/null
quietly cmake -S teapot -B teapot/build "${windows[@]}"
quietly cmake --build teapot/build -j 2
quietly wineboot --init
open_window "^teapot " wine teapot/build/teapot.exe
eventually paused_at_start
close_window

mkdir -p font/ttf && cp /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf font/ttf && cp /usr/share/doc/fonts-dejavu-core/copyright font/LICENSE
quietly cmake -S "$root" -B lab "${windows[@]}" -DFETCHCONTENT_SOURCE_DIR_DEJAVU="$PWD/font" -DBLENDLAB_STRICT=ON
quietly cmake --build lab -j 2
quietly cpack --config lab/CPackConfig.cmake -B packages
unzip -q packages/*.zip -d unpacked
wine unpacked/*/bin/blendlab-teapot.exe --screenshot found.png
same found.png expected.png 8 1
wineserver -k || true
echo "Windows: the student's project and the .zip's programs drew the teapot under Wine."
