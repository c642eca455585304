#!/usr/bin/env bash
# tools/check: every starter fails, every solution passes, and so do other right answers.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
BLENDLAB_BUILD=$(dirname "$bin")
export BLENDLAB_BUILD
exercises=$tests/../exercises

# marks EXPECTED NAME FILE...
marks() {
    "$tests/../tools/check" "${@:2}" >marks.csv 2>/dev/null || true
    [[ $(tail -n +2 marks.csv | grep -oE ',(pass|fail),' | tr -d , | xargs) == "$1" ]] || fail "$2: $(cat marks.csv)"
}

for solution in "$exercises"/solutions/*.c; do
    name=$(basename "$solution" .c)
    marks "fail pass" "$name" "$exercises/$name.c" "$solution"
    sh "$BLENDLAB_BUILD/build-exercise.sh" "$solution" solved
    ./solved --expect "$exercises/goals/$name.png"
done

sed 's/glUseProgram(program);/&glEnable(GL_BLEND); glBlendColor(0, 0, 0, 0.5f);/; s/SRC_ALPHA/CONSTANT_ALPHA/g' "$exercises/01-blend.c" >constant.c
marks pass blend constant.c
sed 's/glClearColor/glDepthMask(GL_TRUE); &/' "$exercises/08-unlock.c" >early.c
marks pass unlock early.c
sed 's/glEnable(GL_BLEND);/& glColorMask(1, 1, 1, 0);/; s/glClearColor/glColorMask(1, 1, 1, 1); &/' "$exercises/12-page.c" >masked.c
marks pass 12 masked.c

sort=$exercises/solutions/07-sort.c
sed 's/eye_position(frame).z > 0/false/' "$sort" >from-behind.c
sed 's/mesh_draw.*//' "$sort" >nothing.c
sed 's/mesh_draw.*/*(volatile int *)0 = 0;/' "$sort" >crash.c
sed 's/mesh_draw.*/for (;;);/' "$sort" >hang.c
sed 's/mesh_draw.*/void exit(int); exit(0);/' "$sort" >leaves.c
echo 'int x = ;' >'=A1, "b".c'
marks "fail fail fail fail fail fail fail pass" sort from-behind.c nothing.c crash.c hang.c leaves.c ./=A1* absent.c "$sort"
for reason in crashes hangs "does not compile" "draws no frame" "no such file"; do
    grep -q "$reason" marks.csv || fail "no row says '$reason'"
done
marks fail sort =A1*
grep -qF "\"'=A1, \"\"b\"\".c\"" marks.csv || fail "a name would be a formula: $(cat marks.csv)"
