/* A report in words, the same in the panel and on the command line. */
#pragma once

#include "inspector/explain/report.h"

/* "clean", "incomplete" or "fault" */
const char *verdict_name(Verdict verdict);

/* "Verdict: fault. There are 2 findings in frame 31." */
Message report_verdict(const Report *report);

/* "Order and depth: 1,234 of 480,000 pixels are wrong (0.26%)" */
Message report_headline(const Report *report);

/* The layers, the size of the errors, and the ties. */
Message report_details(const Report *report);

/* "Pass 1: 3 draws into the screen (800x600, 8-bit colour, depth); 12 wrong pixels" */
Message pass_words(const Report *report, int index);

/* Its worst draw, or its call; or "". */
Message finding_where(const Finding *finding, Syntax syntax);

/* "out-of-order: 1,234 pixels, draw 3 (blue pane)" */
Message finding_title(const Report *report, const Finding *finding, Syntax syntax);

/* "Draw 3 causes 900 pixels, and draw 4 (red pane) 334."; or "" if there is only one culprit. */
Message finding_culprits(const Finding *finding);

/* "Fix (reorder): 1,234 wrong pixels become 0." */
Message fix_summary(const FixWords *fix);

/* Whether an earlier one of the list has the same fix. */
bool repeats_fix(const Finding *list, int index);

/* The pages of the manual about it, from its top folder. */
Message symptom_path(const Finding *finding);
Message lesson_path(const Finding *finding);
