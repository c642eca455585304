#!/usr/bin/env bash
# Every step of every demo on Mesa's drivers for real GPUs, with drm-shim in the GPU's place.
# It finds crashes, GL errors and refused shaders. Nothing is drawn, so it says nothing of pixels.
# Usage: tests/drivers.sh [PATTERN], to run only the rows below that match. Needs Debian 12 on x86-64.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=drivers/unpack.sh
source tests/drivers/unpack.sh
work=$PWD/build/drivers

# GPU | architecture | shim | driver | what chooses the GPU | a part of its GL_RENDERER
gpus='Radeon Renoir|amd64|amdgpu|radeonsi|AMDGPU_GPU_ID=renoir|renoir
Radeon Cedar|amd64|radeon|r600|RADEON_GPU_ID=CEDAR|CEDAR
Radeon RV515|amd64|radeon|r300|RADEON_GPU_ID=RV515|RV515
Radeon R300|amd64|radeon|r300|RADEON_GPU_ID=R300|R300
GeForce NV120|amd64|nouveau|nouveau|NOUVEAU_CHIPSET=120|NV120
GeForce NV50|amd64|nouveau|nouveau|NOUVEAU_CHIPSET=50|NV50
GeForce NV40|amd64|nouveau|nouveau|NOUVEAU_CHIPSET=40|NV40
Raspberry Pi 4|arm64|v3d|v3d||V3D 4
Raspberry Pi 0 to 3|arm64|vc4|vc4||VC4
Mali-G52|arm64|panfrost|panfrost|PAN_GPU_ID=7212|G52
Mali-T720|arm64|panfrost|panfrost|PAN_GPU_ID=720|T720
Mali-450|arm64|lima|lima||Mali450
Adreno 630|arm64|freedreno|msm|FD_GPU_ID=630|630
Adreno 307|arm64|freedreno|msm|FD_GPU_ID=307|307'

# What a driver says it cannot do, though it tells GL nothing; docs/platforms.md lists these too.
# Any other complaint fails the test, and so does the absence of one of these.
known_complaints='Radeon R300|color-cube|FS input FACE unassigned
Radeon R300|lights|dummy shader
Radeon R300|lantern|dummy shader'

# The shims lack some of a kernel's calls, such as those that export a fence or submit vc4's frames.
about_the_shim='^DRM_SHIM: unhandled|export failed$|^Draw call returned'

mapfile -t demos < <(sed -nE 's/^add_demo\(([a-z-]+).*/\1/p' CMakeLists.txt)
mesa=(mesa-drm-shim mesa-libgallium libegl-mesa0 libgbm1 libgl1-mesa-dri)

build() {
    cmake -B "$work/build-$1" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DBLENDLAB_DRIVERS=ON -DBLENDLAB_STRICT=ON "${@:2}" >/dev/null
    cmake --build "$work/build-$1" --target driver-programs >"$work/build.log" || { cat "$work/build.log" && exit 1; }
}

prepare_amd64() {
    unpack "$work/amd64" amd64 /var/lib/dpkg/status "${mesa[@]}"
    build amd64
}

prepare_arm64() {
    unpack "$work/qemu" amd64 /var/lib/dpkg/status qemu-user-static
    unpack "$work/arm64" arm64 /dev/null "${mesa[@]}" libc6-dev libgcc-12-dev libegl-dev libglfw3-dev zlib1g-dev libcmocka-dev
    build arm64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_SYSROOT="$work/arm64" \
        -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu \
        -DCMAKE_{EXE,SHARED,MODULE}_LINKER_FLAGS=-fuse-ld=lld -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY
}

# run_demo NAME, on the current row's GPU. Under qemu, the variables are for the emulated program only.
run_demo() {
    local libraries=("$work/$architecture"/usr/lib/*-linux-gnu) launcher=(env) variable
    local variables=("LD_LIBRARY_PATH=${libraries[0]}" "LD_PRELOAD=${libraries[0]}/lib${shim}_noop_drm_shim.so"
        "__EGL_VENDOR_LIBRARY_FILENAMES=$work/$architecture/usr/share/glvnd/egl_vendor.d/50_mesa.json"
        "MESA_LOADER_DRIVER_OVERRIDE=$driver" MESA_SHADER_CACHE_DISABLE=true ${selector:+"$selector"})
    [[ $architecture == amd64 ]] || launcher=("$work/qemu/usr/bin/qemu-aarch64-static" -L "$work/arm64")
    for variable in "${variables[@]}"; do
        [[ $architecture == amd64 ]] || launcher+=(-E)
        launcher+=("$variable")
    done
    env -u LIBGL_ALWAYS_SOFTWARE -u GALLIUM_DRIVER timeout 120 "${launcher[@]}" "$work/build-$architecture/steps/$1" </dev/null
}

fail() {
    echo "FAILED on $gpu: $*" >&2
    result=FAILED failures=$((failures + 1))
}

# Prints the current row's line of the table.
test_gpu() {
    local logs=$work/logs/${gpu// /-} result="" limited=() demo log status known declined
    local complaint='error|fail|unsupported|dummy shader'
    rm -rf "$logs" && mkdir -p "$logs"
    for demo in "${demos[@]}"; do
        log=$logs/$demo.txt status=0
        known=$(sed -n "s/^$gpu|$demo|//p" <<<"$known_complaints")
        run_demo "$demo" 2>&1 | sed -E "/$about_the_shim/d" >"$log" || status=$?
        if ((status != 0)); then
            fail "$demo ended with status $status: $(tail -n 3 "$log")"
        elif ! grep -qi "^renderer: .*$renderer" "$log"; then
            fail "$demo ran on another $(grep '^renderer: ' "$log")"
        elif [[ $known ]]; then
            grep -qF "$known" "$log" || fail "$demo no longer gives \"$known\"; update this script and the docs."
            limited+=("$demo")
        elif grep -qiE "$complaint" "$log"; then
            fail "the driver complained about $demo: $(grep -iE -m 3 "$complaint" "$log")"
        fi
    done
    if [[ $driver == vc4 ]] && grep -q '^indices: 32' "$logs"/*; then
        fail "a draw had 32-bit indices, which this driver cuts to 16."
    fi

    declined=$(sed -nE 's/^declined: ([^ ]+) (step=[0-9]+ )?(.*)/\1 \3/p' "$logs"/* | paste -sd ';' | sed 's/;/; /g')
    ((${#limited[@]} == 0)) || result=${result:-cannot draw all of: ${limited[*]}}
    echo "| $gpu | ${driver/msm/freedreno} | $(cat "$logs"/* | grep -c '^step: ') | ${result:-clean} | $declined |"
}

rows=$(grep -iE -- "${1:-.}" <<<"$gpus") || { echo "No GPU's row matches '$1'." >&2 && exit 2; }
[[ $rows != *'|amd64|'* ]] || prepare_amd64
[[ $rows != *'|arm64|'* ]] || prepare_arm64

ulimit -c 0
failures=0
printf '%s\n' '| GPU | Driver | Steps | Result | Declined, with a message |' '|---|---|---|---|---|'
while IFS='|' read -r gpu architecture shim driver selector renderer; do
    test_gpu
done <<<"$rows"
((failures == 0)) || { echo "The drivers' own words are in $work/logs." >&2 && exit 1; }
