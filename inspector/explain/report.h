/* What is wrong with a frame, and the call that cures it. */
#pragma once

#include "inspector/explain/survey.h"

typedef struct {
    const char *kind;
    int pixels;
    int draw;      /* the one most to blame, or 0 */
    Message where; /* that draw, or a call, in words; may be "" */
    Message advice;
} Finding;

typedef struct {
    Survey survey;
    Finding *findings, *hints; /* stb_ds arrays: what is certain, and what is only likely */
    Message unexplained;       /* why some pixels were not judged, or "" */
    Message note;              /* what else to know about what was inspected, or "" */
    const char *unjudged;      /* as the subject has it */
} Report;

typedef struct {
    bool page_shown; /* the picture is being shown over a page */
    bool stopped;    /* the frame was stopped before its end */
} Circumstances;

/* For a report whose survey is done. */
void report_conclude(Report *report, const Capture *capture, const Subject *subject,
                     Circumstances circumstances);
void report_free(Report *report);

/* "out-of-order: 1,234 pixels, draw 3 (blue pane)" */
Message finding_title(const Finding *found);

/* "Order and depth: 1,234 of 480,000 pixels are wrong (0.26%)" */
Message report_headline(const Report *report);

/* The layers, the size of the errors, and the ties. */
Message report_details(const Report *report);

/* "draw 3 (blue pane, main.js:12)" */
Message draw_words(int number, const char *name, const char *origin);

/* Why the fragments of this pass may not give its pixels. */
const char *unexplained_reason(const Pass *pass, bool stencilled);
