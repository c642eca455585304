/* What the readers of every model format share. */
#pragma once

#include "lab/import/model.h"
#include "load/bytes.h"

/* What becomes of a texture's alpha. glTF's modes; other formats blend. */
typedef enum { ALPHA_BLEND, ALPHA_OPAQUE, ALPHA_MASK } AlphaMode;

typedef struct {
    const char *path;
    Model model;
    size_t bytes_read;   /* of the model's file and those that it names */
    Message *paths_read; /* an stb_ds array */

    /* The first base-colour texture that a face uses; the name tells it from others. */
    Message texture_name;
    Bytes texture;
    bool several_textures;
    AlphaMode alpha_mode;
    float alpha_cutoff;
} Reading;

/* Reads a file that the model names, from the model's folder. All count towards one limit. */
bool read_beside(Reading *reading, const char *name, Bytes *file, Message *error);

/* Notes that a face uses this texture. Says whether it is the first, which the caller then loads.
 */
bool note_texture(Reading *reading, const char *name);

/* The same for one in a file beside the model. */
void use_texture_file(Reading *reading, const char *name);

/* Notes that a vertex's material has no texture. Until import.c sees whether another has one, the
 * note travels with the vertex, as the sign of its alpha. */
static inline void note_no_texture(Vertex *vertex)
{
    vertex->color.w = copysignf(vertex->color.w, -1);
}

/* Each adds to reading->model what the file holds. */
bool read_gltf(Reading *reading, Bytes file, Message *error);
bool read_json_model(Reading *reading, Bytes file, Message *error);
bool read_obj(Reading *reading, Bytes file, Message *error);
bool read_ply(Reading *reading, Bytes file, Message *error);
bool read_stl(Reading *reading, Bytes file, Message *error);
