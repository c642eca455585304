/* Reads a draw's fragments out of GL, at the moment when it is issued. The draw is simply made
 * again, into a target of ours, with its own program, buffers and textures; the stencil buffer
 * counts each pixel's fragments and lets only the k-th through. web/recorder/reader.js is its twin
 * for web pages. */
#pragma once

#include "inspector/capture/reader_targets.h"

/* One draw, a part of one, or several that follow each other with nothing in between. */
typedef struct {
    void (*issue)(const void *context);
    const void *context;
} Piece;

/* The programs that fill a box of one of our targets. */
typedef enum { FILL_COLOR, FILL_TEXELS, FILL_DEPTH, FILL_FLOAT_DEPTH, FILL_COUNT } Fill;

/* Zero it before its first use. */
typedef struct {
    ReaderTargets targets;
    GLuint fills[FILL_COUNT], corners, vertex_array;
    Image tally; /* room for the counts as GL gives them */

    /* These hold from reader_begin to reader_end. */
    const Pass *pass;
    SavedGl saved;            /* the program's own state */
    bool can_switch_programs; /* false if GL could not be given the program's own back */
    float offset_factor, offset_units;

    GLuint depth_program; /* where there are no depth textures, as in WebKitGTK */
    int most;             /* the highest count that reader_count found */
} Reader;

/* Fails if this GL lacks what it takes. Call reader_end either way. */
bool reader_begin(Reader *reader, const Pass *pass, Message *error);
void reader_end(Reader *reader);

/* The state that a draw meets, and what else can be told before reading it. */
Event draw_event(const SavedGl *saved, int draw, GLenum mode);

/* Sets the event's box, counts and row starts, within the area. */
void reader_count(Reader *reader, Piece piece, Rect area, Event *event);

/* Which of up to four pieces touch the pixel. */
void reader_touches(Reader *reader, const Piece *pieces, int count, Rect pixel, bool *touches);

/* Reads the fragments that were counted. If GL cannot, the event has none, and says so. */
void reader_fill(Reader *reader, Piece piece, Event *event);

void event_drop_fragments(Event *event, Unread reason);

/* For a draw that came out black: adds the trait that says which texture is to blame, if one is. */
void reader_check_textures(Reader *reader, Piece piece, Event *event);

/* The rest is for the reader's own files. */

/* Binds the framebuffer, clears the box to white and the stencil to `stencil` as `cleared` says,
 * and leaves a state in which every fragment that is not culled is drawn. */
void reader_aim(const Reader *reader, GLuint framebuffer, Rect box, GLbitfield cleared,
                int stencil);

/* Whether the draw has a colour buffer to write to. If not, its shader may give no colour. */
bool reader_draw_has_color(const Reader *reader);

/* reader_fills.c has the reader's own draws. Each fills the scissor box of the bound framebuffer,
 * and obeys the stencil and blend state that the caller sets. */

bool fills_create(Reader *reader, Message *error);

/* The texture is stretched over `stretch`. Afterwards, the program's own inputs are bound again. */
void fill_from_texture(Reader *reader, Fill fill, GLuint texture, Rect stretch);
void fill_with_color(Reader *reader, Pixel color);

/* What a shader reads from the texture at `width` by `height` places, of at most MAX_TEXELS_SIDE.
 */
Picture sample_texture(Reader *reader, GLuint texture, int width, int height);

/* Likewise from level 0 with NEAREST, whatever the texture's own filters and wrapping are. */
Picture sample_texture_plainly(Reader *reader, GLuint texture, int width, int height);
