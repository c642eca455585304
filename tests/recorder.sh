#!/usr/bin/env bash
# The native recorder, on each way in which a program can use GL. Needs a display.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
# shellcheck source=support/report.sh
source "$tests/support/report.sh"

# records PROGRAM [ARGUMENT]: the program sees what it sees alone, and report.json has its frame.
# The recorder is preloaded by hand, as blendlab-inspect would end the program at that frame.
records() {
    case=$*
    rm -f frame.blendcap
    "$programs/$1" "${@:2}" >alone.txt
    LD_PRELOAD=$bin/../lib/blendlab/libblendlab-preload.so ASAN_OPTIONS=verify_asan_link_order=0:${ASAN_OPTIONS:-} \
        "$programs/$1" "${@:2}" >recorded.txt 2>stderr.txt || fail "$case: $(cat stderr.txt)"
    cmp -s alone.txt recorded.txt || fail "$case sees $(cat recorded.txt), and alone $(cat alone.txt)"
    inspect frame.blendcap --report --json >report.json
}

rebuilt='all(.passes[]; .rebuilt_pixels == .pixels and .unexplained_pixels == 0)'
judged="$rebuilt and [.findings[].kind] == [\"out-of-order\"]"

for feature in read-only-storage draw-buffers reversed-depth prepass decal conditional \
    deleted-program clipping pixel-buffers pipeline; do
    records modern $feature
    holds "$judged"
done

# This context has per-buffer state and a debug callback only through extensions.
MESA_GL_VERSION_OVERRIDE=3.3 records modern draw-buffers
holds "$judged"

# Its target is multisampled, so the pixels on an edge are not those of the fragments.
MESA_GL_VERSION_OVERRIDE=3.3 records modern direct-state
holds '.unexplained_pixels == 0 and .findings[0].kind == "out-of-order" and (.passes | length) == 2'

# unread FEATURE WORD: its draws cannot be read, and the report's reason has this word.
unread() {
    records modern "$1"
    holds ".verdict == \"incomplete\" and (.unexplained | contains(\"$2\"))"
}
unread atomic-counter atomic
unread storage "storage buffers"
unread image image
unread query query
unread dual-source dual

records modern deep-corner
holds '.unexplained_pixels == 4 and .findings[0].kind == "out-of-order"'

for way in begin lists pixels; do
    for frame in 1 2; do
        BLENDLAB_FRAME=$frame records immediate $way
        holds "$judged and .wrong_pixels == 32 * 32"
    done
done
records immediate texture
holds "$judged and .passes[0].pixels == 128 * 64"

records immediate smooth
holds '.verdict == "clean" and [.notes[].kind] == ["cut-out-rim"]'

BLENDLAB_FRAME=2 records immediate old-error
holds "$judged and .hints + .notes == []"

if command -v addr2line >/dev/null; then
    records immediate begin
    far=$(grep -n 'the far pane' "$tests/programs/immediate.c" | cut -d: -f1)
    holds ".findings[0].where | contains(\"immediate.c:$far\")"
fi
