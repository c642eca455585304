#!/usr/bin/env bash
# The check on includes finds each kind of wrong one.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

check() { node "$tests/../web/tools/includes.js" tree; }

# finds TEXT FILE INCLUDE
finds() {
    rm -rf tree && mkdir tree && cp -r "$tests"/../{common,demos,inspector,lab} tree
    check || fail "the checkout's own includes"
    echo "#include $3" >>"tree/$2"
    refuses 1 "$1" check
}
finds "may not include" common/rect.c '"lab/system/console.h"'
finds "may not include" common/rect.c '<EGL/egl.h>'
finds "may not include" demos/cube.c '"run.h"'
finds "may not include" lab/viewer/change.c '"lab/panel/layout.h"'
finds "may not include" lab/panel/layout.c '"lab/cli/help.h"'
finds "include each other" lab/viewer/stopwatch.c '"lab/viewer/viewer.h"'
