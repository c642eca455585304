/* The fields of the records, in the file's order, for reading and for writing. */
#pragma once

#include "inspector/capture/capture.h"
#include "inspector/file/stream.h"

enum { CAPTURE_VERSION = 2 };

/* These parts are the same in every version. */
void move_rect(Stream *stream, Rect *rect);
void move_blend_and_depth(Stream *stream, GlState *state);
void move_constants(Stream *stream, GlState *state);

void move_info(Stream *stream, Capture *capture);
void move_texture(Stream *stream, Texture *texture);
void move_pass(Stream *stream, Pass *pass);

/* Up to, and without, the size of its fragments' channels. */
void move_event(Stream *stream, Event *event);

void move_colors(Stream *stream, Colors colors, size_t count);
