/* A diagnosis. Each is a file of its own, and a line in the list below; docs/architecture.md walks
 * through one. A rule finds its pixels in one of three ways, or needs none and only concludes. */
#pragma once

#include "inspector/simulate/judge.h"

/* A wrong pixel goes to the first of these that explains it. */
// clang-format off
#define RULES(RULE)           \
    RULE(gl_error)            \
    RULE(nothing_drawn)       \
    RULE(mask_left_off)       \
    RULE(no_depth_buffer)     \
    RULE(hidden_by_glass)     \
    RULE(over_solid)          \
    RULE(out_of_order)        \
    RULE(cut_out_rim)         \
    RULE(other)               \
    RULE(black_texture)       \
    RULE(not_cleared)         \
    RULE(z_fighting)          \
    RULE(leaks_page)          \
    RULE(alpha_ignored)       \
    RULE(factors_swapped)     \
    RULE(alpha_applied_twice) \
    RULE(alpha_not_applied)   \
    RULE(dark_fringe)         \
    RULE(small_viewport)      \
    RULE(overlay)
// clang-format on

/* A finding is certain, a hint asks a question, and a note is deliberate or too small to see. */
typedef enum { LEVEL_FINDING, LEVEL_HINT, LEVEL_NOTE, LEVEL_NONE } Level;

/* An error of this many 255ths can be seen, if enough pixels have it. */
enum { VISIBLE_ERROR = 12 };

/* What a rule says of one pixel. */
typedef struct {
    const Action *culprit; /* or NULL */
    const Action *other;   /* the draw that it got in the way of, or NULL */
    int error;             /* in 255ths; the pixel's own unless the rule sets it */
    uint8_t mark;          /* the rule's own, kept for each pixel unless it is 0 */
    int amount;            /* likewise; the largest goes to the remedy */
} Blame;

typedef struct {
    int pixels, visible_pixels; /* as the culprit */
    int met;                    /* visible pixels as the other draw */
} DrawTally;

/* All of a rule's pixels in one pass. */
typedef struct {
    int pixels, visible_pixels;
    int within_objects; /* visible pixels where an object is in its own way */
    int in_patches;     /* visible pixels that complete a square of 3 by 3 such */
    int amount;
    DrawTally *draws; /* by the action's index; NULL while there are no pixels */
    uint8_t *marks;   /* or NULL */
    struct Column {
        int last_row, rows;
    } * columns; /* for each: how many visible pixels lie one above the other */
} Tally;

typedef struct {
    const Script *script;
    const Tally *tally;
    const Action *worst; /* the culprit of most pixels, or NULL */
    bool frame_changes_pixels;
    bool frame_is_stopped; /* before its end, to be looked at */
} Evidence;

/* It comes filled in from the rule and its tally. */
typedef struct {
    Level level;
    int pixels;
    Message text;
    const CapturedCall *call; /* to name, in place of the worst draw */
    bool is_deliberate;       /* a note because it is meant, and not because it is small */
} Conclusion;

/* The change that is tried as a fix. */
typedef struct {
    const char *step; /* its public name */

    /* The actions to change; without this, the culprits. */
    bool (*concerns)(const Script *script, const Action *action);
    void (*mend)(Script *script, Action *action, int amount);

    /* Optional, where a rule is measured by this: a pixel's error, from the colours behind the
     * mended fragment and of that fragment itself. */
    int (*weighs)(Pixel drawn, Pixel behind, Pixel own);

    /* Optional: the raw GL to type, where that is not simply each draw's new state. */
    const char *(*code)(const Script *script);
} Remedy;

typedef struct {
    const char *kind;
    Level level; /* where enough of it can be seen */
    const char *text;
    const char *symptom; /* a heading of docs/symptoms.md, as a link spells it */
    const char *lesson;  /* a demo's name */

    /* 1. It says why a pixel differs from the exact picture. At the level of a note, the pixel then
     * does not count as wrong. Without a remedy, fixes/ searches for one of order and depth. */
    bool (*explains)(Trace *trace, Blame *blame);

    /* 2. It looks at every judged pixel of the passes that it watches. */
    bool (*watches)(const Script *script);
    bool (*notices)(Trace *trace, Blame *blame);

    /* 3. Its pixels are those that its remedy changes. */
    bool is_measured_by_remedy;

    /* Optional: the last word. It is asked once for each pass, or once for the whole frame. */
    void (*concludes)(const Evidence *evidence, Conclusion *conclusion);
    bool is_about_frame;

    Remedy remedy;
} Rule;

#define DECLARE_RULE(name) extern const Rule name##_rule;
#define NUMBER_RULE(name) RULE_##name,
RULES(DECLARE_RULE)
enum { RULES(NUMBER_RULE) RULE_COUNT };

extern const Rule *const rules[RULE_COUNT];

/* For a wrong pixel: returns the rule that explains it. If that is deliberate, the pixel becomes
 * right. */
int explain_pixel(Trace *trace, Blame *blame);

/* Whether a patch of this many pixels catches the eye. */
bool can_be_seen(const Script *script, int visible_pixels);

/* Likewise for wrong pixels, which count for little where they are scattered or in thin lines. */
bool wrong_pixels_can_be_seen(const Script *script, const Tally *tally);

/* Hardly any model is convex, and nobody notices a handle or a rim that is in its own object's way.
 */
bool is_minor_self_overlap(const Evidence *evidence);

void tally_add(Tally *tally, const Trace *trace, const Blame *blame);
void tally_free(Tally *tally);
