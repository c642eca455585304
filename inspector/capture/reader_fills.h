/* The reader's own draws, each of which fills the scissor box of the bound framebuffer. They obey
 * the stencil and blend state that the caller sets. */
#pragma once

#include "inspector/capture/reader.h"

bool fills_create(Reader *reader, Message *error);

/* The texture is stretched over `stretch`. Afterwards, the program's own inputs are bound again. */
void fill_from_texture(Reader *reader, Fill fill, GLuint texture, Rect stretch);
void fill_with_color(Reader *reader, Pixel color);

/* What a shader reads from the texture at `width` by `height` places, of at most MAX_TEXELS_SIDE.
 */
Picture sample_texture(Reader *reader, GLuint texture, int width, int height);

/* Likewise from level 0 with NEAREST, whatever the texture's own filters and wrapping are. */
Picture sample_texture_plainly(Reader *reader, GLuint texture, int width, int height);
