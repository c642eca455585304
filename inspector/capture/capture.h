/* A frame as the inspector knows it: its calls, and every fragment of every draw, with the state
 * that it met. A recorder fills this in, and all that follows is worked out from it alone. Rows
 * count from the bottom, as in GL. */
#pragma once

#include "inspector/capture/gl_state.h"

enum {
    DEPTH_FAR = 0xFFFFFF,
    MAX_LAYERS = 254, /* of one draw on one pixel: the stencil buffer counts them */
    MAX_CAPTURE_DRAWS = 20000,
    MAX_CAPTURE_CALLS = 500000,
    MAX_CAPTURE_MEGABYTES = 1024,
    MAX_CAPTURE_SIDE = 8192,
};

/* One that survived culling and `discard`. */
typedef struct {
    Pixel source;
    uint32_t depth : 24;
    uint32_t back : 1; /* it is of a back face */
} Fragment;

/* An Event's traits. The file stores these numbers. */
enum {
    USES_STENCIL = 1 << 0,
    USES_COVERAGE = 1 << 1,      /* alpha to coverage */
    TEXTURE_IS_MISSING = 1 << 2, /* it came out black, and a sampler has no texture or no image */
    TEXTURE_IS_INCOMPLETE = 1 << 3, /* likewise, for want of mipmaps or of a power of two */
    WAS_CULLED = 1 << 16,           /* these two only when one pixel is searched */
    WAS_DISCARDED = 1 << 17,
};

/* A clear, or a draw or a part of one. */
typedef struct {
    GLbitfield clears; /* 0 for a draw */
    int draw;          /* its number in the frame, from 1 */
    int primitive;     /* within the draw, from 0; -1 if it has several */
    GLenum mode;
    unsigned traits;
    GlState state;
    const char *name, *origin; /* "blue pane", "main.js:12"; NULL if not known; not owned */

    Rect box;
    uint8_t *counts;     /* of fragments, for each pixel of the box */
    Fragment *fragments; /* pixel by pixel, each in draw order */
    size_t *row_starts;  /* where each row's begin; one more than there are rows */
} Event;

/* A Pass's traits. The file stores these numbers. */
enum {
    IS_OFFSCREEN = 1 << 0,
    HAS_ALPHA = 1 << 1,
    STARTS_CLEARED = 1 << 2, /* as a browser's canvas does */
    KEEPS_COLOR = 1 << 3,    /* from frame to frame, on purpose */
    HOLDS_FLOATS = 1 << 4,
    HOLDS_SRGB = 1 << 5,
    PAGE_SHOWS = 1 << 6,         /* a web page that is not black lies behind it */
    IS_RESUMED = 1 << 7,         /* the frame drew into this target before */
    NEXT_CLEAR_BLOCKED = 1 << 8, /* the next frame clears depth with the mask off */
};

/* What went into one target. */
typedef struct {
    int width, height, depth_bits, subpixel_bits, samples;
    unsigned traits;
    Image before;  /* no pixels if that does not matter */
    Image after;   /* the program's own result; no pixels if it could not be read */
    Event *events; /* an stb_ds array */
} Pass;

/* Its text is the function's name without "gl", and its arguments, with tabs between. */
typedef struct {
    char *text, *origin;
    int draw; /* its number if it is one, else 0 */
    GLenum error;
} CapturedCall;

/* Zero it before its first use. */
typedef struct {
    bool from_web;
    Pass *passes;        /* stb_ds arrays */
    CapturedCall *calls; /* of our own demos, only those that failed */
    size_t bytes;
} Capture;

static inline bool has_faces(GLenum mode)
{
    return mode >= GL_TRIANGLES;
}

/* Sets the row starts from the counts, and returns how many fragments those come to. */
size_t event_index_rows(Event *event);
void event_free(Event *event);

/* Takes the event over. Fails past the limit on memory. */
bool capture_add_event(Capture *capture, Pass *pass, Event event, Message *error);
void capture_add_call(Capture *capture, CapturedCall call); /* copies its texts */
void capture_free(Capture *capture);

/* A clear of the pass with this state. */
Event clear_event(const Pass *pass, GLbitfield mask, const GlState *state);
