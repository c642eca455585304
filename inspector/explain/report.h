/* What is wrong with a frame, and the code that fixes it. A report holds no pointer into its
 * capture. */
#pragma once

#include "inspector/explain/inquiry.h"
#include "inspector/fixes/code.h"

typedef enum { VERDICT_CLEAN, VERDICT_INCOMPLETE, VERDICT_FAULT } Verdict;

enum { MOST_CULPRITS = 3, MOST_FIX_STEPS = 8 };

typedef struct {
    int draw, pixels;
    Message where;
} Culprit;

typedef struct {
    int number; /* from 1; 0 if there is none. Findings with one fix have the same number. */
    const char *steps[MOST_FIX_STEPS];
    int step_count;
    int wrong_before, wrong_after;
    Code code[SYNTAX_COUNT];
} FixWords;

/* A finding, a hint or a note. */
typedef struct {
    const char *kind;
    int pixels;
    int pass;                        /* from 1; 0 if it is about the whole frame */
    Culprit culprits[MOST_CULPRITS]; /* the draws that cause most, worst first; or a call */
    int culprit_count;
    Message text;
    const char *symptom, *lesson;
    FixWords fix;
    double weight; /* to put the worst first */
} Finding;

typedef struct {
    int width, height, draws;
    bool is_judged;
    const char *target; /* "the screen", or what becomes of an offscreen one */
    char format[64];    /* "RGBA16F, 24-bit depth" */
    Totals totals;
} PassWords;

/* Zero it before its first use. */
typedef struct {
    Verdict verdict;
    int frame;                         /* its number, or 0 */
    Finding *findings, *hints, *notes; /* stb_ds arrays, worst first */
    PassWords *passes;                 /* likewise, in order */
    int pass;                          /* the one that the totals are of, from 1 */
    Totals totals;
    Message unexplained;  /* what was not judged, and why; or "" */
    Message note;         /* what else to know about what was inspected, or "" */
    const char *unjudged; /* why the exact picture does not apply, or NULL */
} Report;

/* Of an inquiry that is done. The totals are those of this pass, or with 0 those of the worst. */
void report_make(Report *report, const Inquiry *inquiry, int scene, int pass);

/* Adds to what was not judged, which makes a clean frame's verdict incomplete. */
void report_add_unexplained(Report *report, Message sentence);

void report_free(Report *report);
