#!/usr/bin/env bash
# Sourced, after shell.sh, by the tests that inspect other people's programs.
# shellcheck disable=SC2154,SC2034 # shell.sh sets bin, and the tests use programs
programs=$bin/../programs

inspect() { demo inspect "$@" </dev/null; }
holds() { jq -e "$1" report.json >/dev/null || fail "${case:+$case: }$1: $(cat report.json)"; }

# A program that was built without the sanitizers cannot take a recorder that was built with them.
is_sanitized() { [[ $(ldd "$programs/panes") == *libasan* ]]; }
is_thorough() { [[ -n ${BLENDLAB_THOROUGH:-} ]] && ! is_sanitized; }

# finds_panes ARGUMENT...: the report has the fault of programs/toolkits/panes.h, and no other.
finds_panes() {
    inspect --report --json "$@" >report.json 2>stderr.txt || fail "$*: $(cat stderr.txt)"
    jq -e '[.findings[].kind] == ["hidden-by-glass"] and .wrong_pixels == 20 * 40' report.json >/dev/null ||
        fail "$*: $(cat report.json)"
}
