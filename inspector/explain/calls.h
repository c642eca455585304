/* A frame's GL calls, written out as source code. */
#pragma once

#include "inspector/capture/replay.h"
#include "inspector/capture/spelling.h"

typedef enum { LINE_SAME, LINE_CHANGED, LINE_GONE } LineChange;

typedef struct {
    char text[256];
    const char *name; /* of the draw, or NULL */
    int draw; /* the number of the draw, or of the last of those folded into this line; else 0 */
    bool skipped; /* the frame has stopped before it */
    bool minor;   /* it sets a uniform or a texture */
    LineChange change;
} CallLine;

/* Set the first two fields and zero the rest before its first use. */
typedef struct {
    Syntax syntax;
    bool brief; /* only state, textures, small uniforms and draws, with long runs folded */

    CallLine *lines; /* an stb_ds array */
    int draws;
    Blend *blends; /* an stb_ds array: each way in which the frame blends into the picture */

    int run, folded; /* draws since the last other call, and how many of them have no line */
    CallLine fold;
} CallList;

/* Draws one of our demos, and lists its calls. */
void calls_of_drawing(CallList *list, const Drawing *drawing, const Target *target);

/* The parts of that, for other sources. A call whose text is not wanted must be left out. */
bool calls_want(CallList *list, CallId id, int draw, bool skipped);
void calls_add(CallList *list, CallLine line, const char *call_text, const char *comment);
void calls_note_blend(CallList *list, const Blend *blend);
void calls_finish(CallList *list);

/* Marks the lines that `before` did not have. Where the list got shorter, the lost lines are put
 * back in as LINE_GONE, so that there is always something to point at. */
void calls_mark_changes(CallList *list, const CallList *before);

/* Its text, as a comment if it is LINE_GONE. */
Message call_line_text(const CallLine *line);

/* Empties it. */
void calls_free(CallList *list);
