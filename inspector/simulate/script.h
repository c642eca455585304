/* What the simulation plays: a pass's events in some order, each with the state to play it with. A
 * script begins as the pass was drawn. A fix or a "what if" changes a copy of it. */
#pragma once

#include "inspector/simulate/blend.h"
#include "inspector/simulate/summary.h"
#include "inspector/simulate/texels.h"

/* Where a draw's fragments belong in the exact picture. */
typedef enum {
    PLACED_BY_DEPTH,
    PLACED_AS_DRAWN, /* over all that came before: a sky, an overlay, a flat drawing */
} Placement;

typedef enum { BOTH_FACES, ONLY_BACK_FACES, ONLY_FRONT_FACES } KeptFaces;

/* One event, as it is played. */
typedef struct {
    const Event *event;
    int index;                 /* the event's, in its pass */
    const char *name, *origin; /* "blue pane", "main.js:12"; NULL if not known; not owned */
    Summary summary;
    TexelFacts texels; /* each is true if it is true of any texture that it reads */
    Placement placement;
    bool is_glass;   /* it is see-through, or looks meant to be */
    bool is_cut_out; /* it discards what is clear, and only its rim is see-through */

    /* These are the event's, until something changes them. */
    Blend blend;
    Depth depth;
    bool forces_alpha;

    /* These change its fragments. */
    KeptFaces faces;
    float cutoff;      /* those with less alpha are discarded */
    int depth_offset;  /* towards the eye */
    bool unfringed;    /* they are premultiplied, with no black filtered into them */
    bool sorts_layers; /* each pixel's come far to near */
} Action;

/* How a pass's colours come to be seen. */
typedef struct {
    bool fills_screen; /* it is the screen, or is copied to it through whatever post-process */
    bool holds_light;  /* its values are linear, and are encoded as sRGB to be shown */
    uint8_t curve[3][UINT8_MAX + 1]; /* what the post-process then makes of R, G and B */
    const Picture *page;             /* what shows through where its alpha is under 1, or NULL */
} Display;

/* Only the actions are a copy's own. */
typedef struct {
    const Capture *capture;
    const Pass *pass;
    int number;                            /* of the pass, from 1 */
    Action *actions;                       /* an stb_ds array */
    bool has_depth, next_clear_is_blocked; /* as the pass has them, until a fix changes that */
    bool depth_is_reversed;
    uint32_t far_depth; /* that of 1.0 */

    /* What earlier passes left in buffers that this one shares; NULL where that does not matter. */
    uint32_t *first_depths;
    uint8_t *first_stencils;
    const Event *unread_before; /* a draw of theirs that was not read, and may have changed that */

    Display display;

    /* Of a changed copy: for each pixel, the Doubt that the pass had as it was drawn. */
    const uint8_t *doubts;

    /* Only for demos. */
    bool stands_in;       /* the demo drew the same geometry another way, which is judged */
    const char *unjudged; /* why the exact picture does not apply, or NULL */
} Script;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares a variable
#define FOR_EACH_ACTION(action, script)                                                            \
    for (Action *action = (script)->actions, *action##_end = script_end(script);                   \
         action && action < action##_end; action++)
// NOLINTEND(bugprone-macro-parentheses)

Script script_of_pass(const Capture *capture, const Pass *pass);
Script script_copy(const Script *script);

/* Frees the actions. */
void script_free(Script *script);

Action *script_end(const Script *script);

/* Its first action of that event, or NULL. */
const Action *script_action(const Script *script, int index);

static inline int script_pixels(const Script *script)
{
    return script->pass->width * script->pass->height;
}

/* Whether two actions of one event are played differently. */
bool actions_differ(const Action *a, const Action *b);

bool any_draw_tests_depth(const Script *script);

/* Whether any draw has fragments. */
bool script_has_fragments(const Script *script);

/* Larger is farther. */
static inline int script_distance(const Script *script, uint32_t depth)
{
    return script->depth_is_reversed ? (int)script->far_depth - (int)depth : (int)depth;
}

static inline bool is_draw(const Action *action)
{
    return action->event->kind == EVENT_DRAW;
}

static inline bool tests_depth(const Script *script, const Action *action)
{
    return action->depth.test && script->has_depth;
}

static inline bool writes_depth(const Script *script, const Action *action)
{
    return tests_depth(script, action) && action->depth.write;
}

/* Whether it is a clear of these buffers, on every pixel. */
bool clears_all(const Pass *pass, const Event *event, GLbitfield buffers);
