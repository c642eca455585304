#!/usr/bin/env bash
# tools/inspect on C programs that know nothing of it. Needs a display.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
export BLENDLAB_BIN=$bin
programs=$bin/../programs

inspect() { "$tests/../tools/inspect" "$@"; }

# says EXPECTED ARGUMENT...: the kinds of the report's findings and hints.
says() {
    local found
    found=$(inspect --report --json "${@:2}" 2>/dev/null | tee report.json | jq -r '[.findings[], .hints[] | .kind] | join(" ")')
    [[ $found == "$1" ]] || fail "${*:2}: '$found' and not '$1'"
}
holds() { jq -e "$1" report.json >/dev/null || fail "$1: $(cat report.json)"; }

for api in es core; do
    says "" "$programs/glass-loaded" -- $api
    holds '.unexplained_pixels == 0 and .wrong_pixels == 0 and .max_layers == 3'
    for mistake in out-of-order hidden-by-glass over-solid mask-left-off not-cleared gl-error nothing-drawn \
        black-texture z-fighting alpha-ignored alpha-applied-twice factors-swapped; do
        says $mistake "$programs/glass-loaded" -- $api $mistake
    done
done
says "" "$programs/glass-loaded" -- core multisampled
holds '.verdict == "clean" and .unexplained_pixels == 0'
says out-of-order "$programs/glass-loaded" -- core out-of-order multisampled
says hidden-by-glass "$programs/glass-linked" --frame 3 --save kept.blendcap -- es hidden-by-glass
says out-of-order "$programs/immediate"
holds '.wrong_pixels == 32 * 32'

# What if: W and then O mend it, and the picture is then that of the mended program.
demo frame --capture kept.blendcap --depth-write off --report --json >report.json
holds '.findings[0].kind == "out-of-order"'
demo frame --capture kept.blendcap --depth-write off --sort on --screenshot mended.png --calls >calls.txt
inspect "$programs/glass-linked" --screenshot right.png -- es 2>/dev/null
same mended.png right.png 1
grep -qF 'glDepthMask(GL_FALSE); // add this before the glass' calls.txt || fail "the cure is not in the calls"

inspect "$programs/glass-linked" --depth-write off --calls -- es 2>/dev/null >calls.txt
! grep -q 'add this' calls.txt || fail "it asks for a call that is there already"

# A tie excuses what was drawn before a clear too; and sorting leaves a HUD on top.
says "" "$programs/glass-linked" -- es tie-then-clear
holds '.max_layers == 4'
inspect "$programs/glass-linked" --sort on --probe 140,75 --json -- es hud 2>/dev/null >report.json
holds '.final == [1, 1, 1, 1] and (.fragments | length) == 3'

# The program draws the same, and sees its own errors and no others.
for mistake in none gl-error; do
    "$programs/glass-loaded" core $mistake >alone.txt
    "$programs/glass-two-lines" core $mistake >attached.txt 2>/dev/null
    cmp alone.txt attached.txt || fail "the recorder changed what the program sees"
done
demo frame --capture frame.blendcap --report | grep -qF 'gl-error: glEnable(GL_ALPHA);' || fail "two lines gave no capture"

refuses 2 "--frame" inspect "$programs/immediate" --frame 0
refuses 2 "unknown option" inspect "$programs/immediate" --colour red
refuses 1 "without frame 9" inspect "$programs/immediate" --frame 9 --report
refuses 1 "shared library" inspect true --report
refuses 1 "no file" inspect absent.html --report
refuses 1 "overwrite" inspect "$programs/immediate" --save "$programs/immediate"
refuses 1 "no blendlab capture" demo frame --capture right.png --report
refuses 1 "no capture yet" demo frame --report
