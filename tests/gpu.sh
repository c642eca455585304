#!/usr/bin/env bash
# The pixel tests on this machine's own GPU, with no display, and a summary for a bug report.
# It exits with 1 if a test fails, and with 3 if they pass but no GPU drew them.
# Usage: tests/gpu.sh BUILD_DIR [DEMO...], where the target pixel-tests has been built.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${1:?usage: tests/gpu.sh BUILD_DIR [DEMO...]}
demos=("${@:2}")
if ((${#demos[@]} == 0)); then
    for source in tests/pixels/*.c; do
        demos+=("$(basename "$source" .c)")
    done
fi
export BLENDLAB_DATA=$PWD/tests/data BLENDLAB_ASSETS=$PWD/assets
log=$build/gpu.log output=$build/gpu-last.log
: >"$log"
failed=false found_gpu=false found_gl=false

# run_tests DEMO API [FILTER]
run_tests() { BLENDLAB_TEST_API=$2 "$build/tests/test-pixels-$1" "${@:3}" >"$output" 2>&1; }

# What a program said before its first test, such as a shader's error.
why_it_did_not_start() {
    grep -vE '^(\[|(Vendor|Renderer|Version): |$)' "$output" | sed -n 1p | grep . || echo "It gave no reason."
}

# A line for each failed test, with its reason.
what_failed() {
    awk '/^\[ RUN / { name = $NF; reason = ""; next }
        /^\[  FAILED  \]/ && name { print name ":" reason; name = "" }
        /^\[ +(OK|SKIPPED) +\]/ { name = "" }
        name { gsub(/\[ +[A-Z]+ +\] --- |: error: Failure!/, ""); gsub(/[^ ]*\/tests\//, "tests/"); reason = reason " " $0 }
        END { if (name) print name ": it crashed." reason }' "$output" | grep . || why_it_did_not_start
}

test_api() {
    local api=$1 demo renderer passed=0 skipped=0 failures=0
    printf '\n%s\n' "$2"
    run_tests "${demos[0]}" "$api" no_such_test || true
    if ! grep -q '^Renderer: ' "$output"; then
        echo "  Not tested: $(why_it_did_not_start)"
        return
    fi
    found_gl=true
    grep -E '^(Vendor|Renderer|Version): ' "$output" | sed 's/^/  /'
    renderer=$(grep '^Renderer: ' "$output")
    if grep -qiE 'llvmpipe|softpipe|swrast|swiftshader|software|basic render' <<<"$renderer"; then
        echo "  This is a software renderer."
    else
        found_gpu=true
    fi

    for demo in "${demos[@]}"; do
        if ! run_tests "$demo" "$api"; then
            failed=true failures=$((failures + $(what_failed | wc -l)))
            what_failed | sed "s/^/  FAILED $demo, /"
        fi
        passed=$((passed + $(grep -c '^\[ *OK \]' "$output" || true)))
        skipped=$((skipped + $(sed '/ test(s) run/q' "$output" | grep -c '^\[  SKIPPED \]' || true)))
        cat "$output" >>"$log"
    done
    echo "  Tests: $passed passed, $failures failed, $skipped skipped"
}

echo "blendlab $(sed -nE 's/^set\(BLENDLAB_VERSION ([0-9.]+).*/\1/p' cmake/version.cmake)" \
    "(commit $(git rev-parse --short HEAD 2>/dev/null || echo unknown)) on $(uname -srm)"
test_api es "OpenGL ES"
test_api gl "Desktop OpenGL"
echo

if ! $found_gl; then
    echo "No OpenGL driver works here, so nothing was tested."
    exit 1
fi
if ! $found_gpu; then
    echo "Only a software renderer was found, so this says nothing about any GPU."
    echo "If there is one, check that its driver is installed, that you may open /dev/dri/renderD*,"
    echo "and that LIBGL_ALWAYS_SOFTWARE is not set."
fi
if $failed; then
    echo "Some tests failed. Please put this summary in a bug report; the whole output is in $log."
    exit 1
fi
$found_gpu || exit 3
echo "No test failed on this GPU."
