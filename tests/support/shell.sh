#!/usr/bin/env bash
# Sourced by the shell tests, whose first argument is the folder of programs. Each runs in an empty
# scratch folder.
set -euo pipefail
bin=$(realpath "$1")
# shellcheck disable=SC2034 # for the tests
tests=$(realpath "$(dirname "$0")")
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

demo() { "$bin/blendlab-$1" "${@:2}"; }

# refuses STATUS TEXT COMMAND...: it exits so, with one line of error that holds the text.
refuses() {
    local status=0
    "${@:3}" >stdout.txt 2>stderr.txt || status=$?
    if [[ $status != "$1" || $(wc -l <stderr.txt) != 1 || -s stdout.txt ]] || ! grep -qF -- "$2" stderr.txt; then
        fail "${*:3}: exit $status, $(cat stderr.txt)"
    fi
}

# share_off A B LEVEL: the percentage of pixels whose R, G or B differs by more than LEVEL/255.
# It fails unless both are pictures, and of one size.
share_off() {
    local first second
    first=$(identify -format %wx%h "$1") && second=$(identify -format %wx%h "$2") && [[ $first == "$second" ]] &&
        convert \( "$1" -alpha off \) \( "$2" -alpha off \) -compose difference -composite -separate \
            -evaluate-sequence max -threshold $(($3 * 257)) -format '%[fx:100*mean]' info:
}

# compares A B LEVEL CONDITION: that share is, for example, "<= 0.2".
compares() {
    local share
    share=$(share_off "$1" "$2" "$3") && awk "BEGIN { exit !($share $4) }"
}

# alike A B [LEVEL [PERCENT]]
alike() { compares "$1" "$2" "${3:-0}" "<= ${4:-0}"; }
same() { alike "$@" || fail "$1 and $2 differ in $(share_off "$1" "$2" "${3:-0}" || echo all)% of pixels"; }
differ() { compares "$1" "$2" 8 "> 0.2" || fail "$1 and $2 are alike, or missing"; }
