/* The facts of a frame: its calls, its targets and textures, and every fragment of every draw with
 * the state that it met. A recorder fills this in and judges nothing; all that follows is worked
 * out from it alone. docs/capture-file.md says more about each field, and the file stores the
 * numbers of these enums. Rows count from the bottom, as in GL. */
#pragma once

#include "inspector/capture/colors.h"
#include "inspector/capture/gl_state.h"

enum {
    MAX_LAYERS = 254,      /* of one draw on one pixel: the stencil buffer counts them */
    TOO_MANY_LAYERS = 255, /* the count of a pixel that has more; its fragments are not kept */
    MAX_CAPTURE_DRAWS = 20000,
    MAX_CAPTURE_CALLS = 500000,
    MAX_CAPTURE_MEGABYTES = 1024,
    MAX_CAPTURE_SIDE = 8192,
    MAX_DRAW_TEXTURES = 8,
    MAX_TEXELS_SIDE = 256,
};

/* A depth is a whole number of 24 bits, or where the pass has HAS_FLOAT_DEPTH the bits of a float.
 * Either way, depths compare as whole numbers do. A fragment's word holds its facing as well. */
#define DEPTH_FAR 0xFFFFFF
#define FRAGMENT_DEPTH 0x7FFFFFFFU
#define FRAGMENT_IS_BACK 0x80000000U

/* Not in ES 2.0's header. */
enum { BLEND_MIN = 0x8007, BLEND_MAX = 0x8008 };

typedef enum { EVENT_DRAW, EVENT_CLEAR, EVENT_COPY } EventKind;

/* An Event's traits. */
enum {
    STENCIL_IS_UNKNOWN = 1 << 0, /* it has a stencil test, which version 1 did not describe */
    USES_COVERAGE = 1 << 1,      /* alpha to coverage */
    TEXTURE_IS_MISSING = 1 << 2, /* it came out black, and a sampler has no texture or no image */
    TEXTURE_IS_INCOMPLETE = 1 << 3, /* likewise, for want of mipmaps or of a power of two */
    ENCODES_SRGB = 1 << 4,          /* GL blends it in linear light, and stores sRGB */
    MAY_DISCARD = 1 << 5,           /* its shader has `discard`, or the alpha test is on */
    USES_POLYGON_OFFSET = 1 << 6,
    ALPHA_IS_FORCED = 1 << 7, /* its library writes alpha 1; its fragments have the material's */
    IS_SMOOTHED = 1 << 8,     /* its alpha is the coverage of smooth lines or points */
};

/* Why a draw's fragments were not read. */
typedef enum {
    WAS_READ,
    UNREAD_PREPARES, /* it only prepares a texture or a shadow map */
    UNREAD_UNDER_QUERY,
    UNREAD_FEEDS_BACK,
    UNREAD_WRITES_MEMORY, /* its shaders have atomic counters, images or storage buffers */
    UNREAD_DUAL_SOURCE,
    UNREAD_SPECIAL_BLEND, /* a logic operation, or an advanced blend equation */
    UNREAD_LIST_SETS_STATE,
    UNREAD_LAYERED_TARGET,
    UNREAD_GL_CANNOT, /* this GL refused what the reader needs */
    UNREAD_COUNT,
} Unread;

typedef struct {
    GLenum func;
    unsigned reference, value_mask, write_mask;
    GLenum on_fail, on_depth_fail, on_pass;
} StencilFace;

typedef struct {
    bool test;
    StencilFace faces[2]; /* front, back */
    unsigned clear_value;
} Stencil;

/* What the search of one pixel found out about a primitive. No file holds this. */
typedef enum { PRIMITIVE_SURVIVED, PRIMITIVE_CULLED, PRIMITIVE_DISCARDED } PrimitiveFate;

/* A clear, a copy from another target, or a draw or a part of one. */
typedef struct {
    EventKind kind;
    GLbitfield buffers; /* those that a clear or a copy writes */
    int draw;           /* its number in the frame, from 1 */
    GLenum mode;
    unsigned traits;
    Unread unread;
    GlState state;
    Stencil stencil;
    Rect viewport;
    int source_color, source_depth;  /* the buffers that a copy reads */
    int object;                      /* in Capture.objects, from 1; or 0 */
    int textures[MAX_DRAW_TEXTURES]; /* in Capture.textures, from 1; the rest are 0 */

    /* These three are known only of our own demos. */
    const char *name; /* "blue pane", or NULL; not owned */
    int primitive;    /* within the draw, from 0; -1 if it has several */
    PrimitiveFate fate;

    /* The fragments that survived culling and `discard`: pixel by pixel, each in draw order. */
    Rect box;
    uint8_t *counts; /* for each pixel of the box; NULL if there are no fragments */
    Colors colors;
    uint32_t *depths;
    size_t *row_starts; /* where each row's begin; one more than there are rows */
} Event;

typedef enum { COLOR_NONE, COLOR_FIXED, COLOR_FLOAT, COLOR_INTEGER } ColorKind;

/* A Pass's traits. */
enum {
    IS_OFFSCREEN = 1 << 0,
    STARTS_CLEARED = 1 << 2,       /* as a browser's canvas does */
    KEEPS_COLOR = 1 << 3,          /* from frame to frame, on purpose */
    COLORS_WERE_NARROWED = 1 << 4, /* it held floats or sRGB, which version 1 kept as plain bytes */
    NEXT_CLEAR_BLOCKED = 1 << 8,   /* the next frame clears depth with the mask off */
    HAS_FLOAT_DEPTH = 1 << 9,
    HAS_MORE_COLORS =
        1 << 10, /* there are draw buffers after the first, which is the one followed */
};

/* Events that went into one target, one after another. */
typedef struct {
    int width, height, samples, subpixel_bits;
    unsigned traits;

    /* Each buffer has a number of its own within the frame, from 1. Targets may share them. */
    int color_buffer, depth_buffer, stencil_buffer;
    ColorKind color_kind;
    int color_bits[4], depth_bits, stencil_bits;

    Picture before; /* it has no colours if they do not matter */
    Picture after;  /* the program's own result; smaller than the pass if no draw was read */
    Event *events;  /* an stb_ds array */
} Pass;

/* A Texture's traits. */
enum {
    UPLOADED_PREMULTIPLIED = 1 << 0, /* with UNPACK_PREMULTIPLY_ALPHA_WEBGL */
    UPLOADED_FROM_ARRAY = 1 << 1,    /* and not from a browser's image, canvas or video */
    TEXTURE_IS_SRGB = 1 << 2,
};

/* A texture that a draw reads. */
typedef struct {
    int width, height; /* 0 if not known */
    GLenum min_filter, mag_filter;
    unsigned traits;
    int buffer;     /* its number as a target's buffer, if the frame drew into it; else 0 */
    Picture texels; /* unfiltered, as a shader reads them; none unless they can matter */
} Texture;

/* Its text is the function's name without "gl", and its arguments, with tabs between. */
typedef struct {
    char *text;
    char *stack; /* lines such as "main.js:12", the innermost caller first; or NULL */
    int draw;    /* its number if it is one, else 0 */
    GLenum error;
} CapturedCall;

typedef enum { FROM_GL_ES, FROM_WEBGL, FROM_DESKTOP_GL, FROM_DEMO } CaptureSource;

/* Zero it before its first use. */
typedef struct {
    CaptureSource source;
    int frame;              /* its number, from 1; 0 if not known */
    Picture page;           /* what lies behind a canvas, stretched to its size */
    bool alpha_is_straight; /* the canvas has premultipliedAlpha: false */

    /* These are stb_ds arrays. */
    Pass *passes;
    Texture *textures;
    char **objects;      /* what a library says of a mesh, as lines of "key=value" */
    CapturedCall *calls; /* of our own demos, only the first that failed */

    size_t bytes;
} Capture;

static inline bool has_faces(GLenum mode)
{
    return mode >= GL_TRIANGLES;
}

/* How many fragments are kept for a pixel of this count. */
static inline int fragments_kept(uint8_t count)
{
    return count == TOO_MANY_LAYERS ? 0 : count;
}

static inline size_t event_fragment_count(const Event *event)
{
    return event->row_starts ? event->row_starts[event->box.height] : 0;
}

/* Sets the row starts from the counts, and returns how many fragments those come to. */
size_t event_index_rows(Event *event);
void event_free(Event *event);

/* A clear of the pass with this state. The caller adds the stencil's. */
Event clear_event(const Pass *pass, GLbitfield mask, const GlState *state);

/* Counts memory that the capture takes. Fails past the limit. */
bool capture_spend(Capture *capture, size_t bytes, Message *error);

/* Takes the event over, and counts its memory. */
bool capture_add_event(Capture *capture, Pass *pass, Event event, Message *error);
void capture_add_call(Capture *capture, CapturedCall call); /* copies its texts */
void capture_free(Capture *capture);

/* The value of one of an object's lines; "" if there is no such line or object. */
Message object_fact(const Capture *capture, int object, const char *key);
