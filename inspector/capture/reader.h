/* Reads a draw's fragments out of GL, at the moment when it is issued. The draw is simply made
 * again, into a target of ours, with its own program, buffers and textures; the stencil buffer
 * counts each pixel's fragments and lets only the k-th through. web/recorder/reader.js is its twin
 * for web pages. */
#pragma once

#include "inspector/capture/capture.h"
#include "inspector/capture/saved_gl.h"
#include "target.h"

/* One draw, a part of one, or several that follow each other with nothing in between. */
typedef struct {
    void (*issue)(const void *context);
    const void *context;
} Piece;

/* Zero it before its first use. */
typedef struct {
    Target layer, packed;
    GLuint program, corners, vertex_array;
    GLuint depth_program; /* where there are no depth textures, as in WebKitGTK */
    Image colors, depths;
    SavedGl saved; /* the program's own state, from reader_begin on */
    int most;      /* the highest count that reader_count found */
} Reader;

/* Fails if this GL lacks what it takes. Call reader_end either way. */
bool reader_begin(Reader *reader, int width, int height, Message *error);
void reader_end(Reader *reader);

/* The state that the draw meets, and what else can be told before reading it. */
Event reader_event(const Reader *reader, int draw, GLenum mode);

/* Sets the event's box and counts, within the area. Fails past MAX_LAYERS. */
bool reader_count(Reader *reader, Piece piece, Rect area, Event *event, Message *error);

/* Then reads the fragments. Telling the faces apart takes one more draw a layer. */
void reader_fill(Reader *reader, Piece piece, bool with_facing, Event *event);

/* Which of up to four pieces touch the pixel. */
void reader_touches(Reader *reader, const Piece *pieces, int count, Rect pixel, bool *touches);

/* For a draw that came out black: adds the trait that says which texture is to blame, if one is. */
void reader_check_textures(Reader *reader, Piece piece, Event *event);

/* Whether it has any colour with a white texture on this unit: a shader may ignore its sampler. */
bool reader_white_would_show(Reader *reader, Piece piece, int unit, const Event *event);

/* What a texture holds, at 16 by 16 places, into reader->colors. */
void reader_sample(Reader *reader, GLuint texture);
