/* A frame's GL calls, written out as source code. */
#pragma once

#include "inspector/capture/replay.h"

typedef enum { SYNTAX_C, SYNTAX_JS } Syntax;

typedef enum { LINE_SAME, LINE_CHANGED, LINE_GONE } LineChange;

typedef struct {
    char text[160];
    int draw; /* the number of the draw, or of the last of those folded into this line; else 0 */
    bool skipped; /* the frame has stopped before it */
    LineChange change;
} CallLine;

/* Zero it before its first use. */
typedef struct {
    CallLine *lines; /* an stb_ds array */
    int draws;
    Blend *blends; /* an stb_ds array: each way in which the frame blends into the picture */
} CallList;

/* Draws the scene and lists its calls. Long runs of draws are folded into one line. */
void calls_record(CallList *list, const Drawing *drawing, const Target *target, Syntax syntax);

/* Marks the lines that `before` did not have. Where the list got shorter, the lost lines are put
 * back in as LINE_GONE, so that there is always something to point at. */
void calls_mark_changes(CallList *list, const CallList *before);

/* Its text, as a comment if it is LINE_GONE. */
Message call_line_text(const CallLine *line);

void calls_free(CallList *list);

/* "source × SRC_ALPHA + destination × ONE", on two lines, for RGB or for alpha. */
Message blend_formula(const Blend *blend, bool alpha);

/* Joins the two terms as the blend equation does, with `gap` before the sign. */
Message blend_terms(GLenum equation, const char *source, const char *destination, char gap);
