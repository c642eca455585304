/* A glTF 2 file's container, and the numbers and images in its buffers. */
#pragma once

#include "lab/import/binary.h"
#include "lab/import/nodes.h"
#include "lab/import/reading.h"

typedef enum {
    ACCESSORS,
    BUFFER_VIEWS,
    BUFFERS,
    IMAGES,
    MATERIALS,
    MESHES,
    NODES,
    SAMPLERS,
    SCENES,
    SKINS,
    TEXTURES,
    LISTS
} List;

typedef struct {
    Reading *reading;
    Json json;
    char *text;
    Bytes glb_buffer;
    const Token **lists[LISTS]; /* stb_ds arrays */
    Bytes *buffers;             /* each is read when it is first needed */
    char **dense_copies;        /* an stb_ds array: what sparse accessors come to */
    ImageByName *images_read;   /* an stb_ds hash map, by where each stands in the text */
} Gltf;

bool gltf_open(Gltf *gltf, Bytes file, Message *error);
void gltf_close(Gltf *gltf);

/* The entry of the list that object[key] numbers, or NULL. */
const Token *gltf_entry(const Gltf *gltf, List list, const Token *object, const char *key);

typedef struct {
    const char *data;
    int count, components, stride;
    NumberType type;
    double one; /* what each number is divided by */
} Accessor;

/* It lasts until gltf_forget_accessors. */
bool gltf_accessor(Gltf *gltf, const Token *token, Accessor *accessor, Message *error);
void gltf_forget_accessors(Gltf *gltf);

static inline double accessor_value(const Accessor *accessor, int index, int component)
{
    const char *at =
        accessor->data + (size_t)index * accessor->stride + component * accessor->type.size;
    return binary_number(at, accessor->type, false) / accessor->one;
}

/* A copy of an image's file, to be freed. */
bool gltf_image(Gltf *gltf, const Token *image, Bytes *file, Message *error);
