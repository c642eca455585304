#!/usr/bin/env bash
# blendlab-inspect on C programs that know nothing of it. Needs a display.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
# shellcheck source=support/report.sh
source "$tests/support/report.sh"

# says EXPECTED ARGUMENT...: the kinds of the report's findings and hints.
says() {
    local found
    found=$(inspect --frame 1 --report --json "${@:2}" 2>/dev/null | tee report.json | jq -r '[.findings[], .hints[] | .kind] | join(" ")')
    [[ $found == "$1" ]] || fail "${*:2}: '$found' and not '$1'"
}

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
inspect "$programs/glass-linked" --frame 1 --screenshot right.png -- es 2>/dev/null
same mended.png right.png 1
grep -qF 'glDepthMask(GL_FALSE); // add this before the glass' calls.txt || fail "the cure is not in the calls"

inspect "$programs/glass-linked" --frame 1 --depth-write off --calls -- es 2>/dev/null >calls.txt
! grep -q 'add this' calls.txt || fail "it asks for a call that is there already"

# A tie excuses what was drawn before a clear too; and sorting leaves a HUD on top.
says "" "$programs/glass-linked" -- es tie-then-clear
holds '.max_layers == 4'
inspect "$programs/glass-linked" --frame 1 --sort on --probe 140,75 --json -- es hud 2>/dev/null >report.json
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
refuses 1 "no GL call passed through the inspector" inspect true --report
refuses 1 "no file" inspect absent.html --report
refuses 1 "overwrite" inspect "$programs/immediate" --save "$programs/immediate"
refuses 1 "no blendlab capture" demo frame --capture right.png --report
refuses 1 "no capture yet" demo frame --report
refuses 1 "by its number" inspect "$programs/panes" --canvas "#main" --report

echo "my notes" >notes.c
refuses 1 "no capture" inspect "$programs/panes" --save notes.c --report
[[ $(cat notes.c) == "my notes" ]] || fail "--save overwrote a file that is no capture"

inspect "$programs/panes" --frame 1 --strict -- clean >/dev/null || fail "--strict fails a clean frame"
! inspect "$programs/panes" --strict >report.txt || fail "--strict passes a fault"
grep -qF hidden-by-glass report.txt || fail "--strict prints no report"

# It says what it is waiting for, once, and gives up with that reason.
! inspect "$programs/panes" --wait 3 --report -- stalls 2>stderr.txt || fail "it did not give up"
[[ $(grep -c "^Waiting for a first frame.*waiting for input" stderr.txt) == 1 ]] || fail "no progress: $(cat stderr.txt)"
tail -n 1 stderr.txt | grep -q "gave up.*waiting for input" || fail "no reason: $(cat stderr.txt)"
refuses 1 "to open an OpenGL window" inspect sleep --wait 1 --report -- 60

# The program's last words arrive, without their escape codes, and the program is gone.
finds_panes "$programs/panes" -- talks
[[ $(cat stderr.txt) =~ red\ text,\ process\ ([0-9]+) ]] || fail "its text is lost: $(cat -v stderr.txt)"
[[ ! -d /proc/${BASH_REMATCH[1]} ]] || fail "the program was left running"
! grep -q $'\033' stderr.txt || fail "an escape code came through"

# A program at rest is asked to draw again when F9 is pressed in its window.
inspect "$programs/panes" --on-key --report --json -- at-rest >report.json 2>/dev/null &
asking=$!
window=$(timeout 20 xdotool search --sync --onlyvisible --name '^panes$')
sleep 0.5
[[ ! -s report.json ]] || fail "--on-key did not wait for the key"
for _ in {1..50}; do
    [[ ! -s report.json ]] || break
    xdotool mousemove --window "$window" 9 9 key F9 2>/dev/null || true
    sleep 0.2
done
[[ -s report.json ]] || fail "F9 captured nothing"
wait $asking
holds '.frame > 1 and .findings[0].kind == "hidden-by-glass"'
