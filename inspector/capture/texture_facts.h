/* The textures that a draw reads, and their texels. */
#pragma once

#include "inspector/capture/reader.h"

enum { MAX_CAPTURE_TEXTURES = 1024, MAX_TEXTURES_WITH_TEXELS = 64 };

typedef struct {
    GLuint name; /* 0 if the unit has none */
    GLenum target;
    int unit;
    bool holds_colors; /* a plain sampler2D can read it */
} BoundTexture;

typedef struct {
    BoundTexture list[MAX_DRAW_TEXTURES];
    int count;
} BoundTextures;

/* Those that the next draw's samplers, or its fixed-function units, will read. */
BoundTextures bound_textures(const SavedGl *saved);

/* Which of GL's textures each of a capture's is. Zero it before its first use. */
typedef struct {
    struct TextureName {
        GLuint name;
        bool can_give_texels;
        bool was_replaced; /* by a later upload, which is then a texture of its own */
    } list[MAX_CAPTURE_TEXTURES];
    int with_texels;
} TextureNames;

/* Lists the draw's textures in the event, and adds to the capture those that are new. */
void note_textures(TextureNames *names, Capture *capture, const SavedGl *saved, Event *event);

/* Then, once the fragments are read, keeps those textures' texels if they can matter. */
void note_texels(TextureNames *names, Capture *capture, Reader *reader, const Event *event);

void note_texture_replaced(TextureNames *names, const Capture *capture, GLuint name);

/* What GL calls the binding of this kind of texture, such as GL_TEXTURE_BINDING_2D. */
GLenum texture_binding_of(GLenum target);
