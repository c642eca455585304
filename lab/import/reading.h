/* What the readers of every model format share. */
#pragma once

#include "lab/import/model.h"
#include "lab/import/model_source.h"

typedef struct {
    char *key;
    int value;
} ImageByName;

typedef struct {
    ModelSource source;
    bool wants_images;
    Model model;
    size_t bytes_read;   /* of the model's file and those that it names */
    Message *paths_read; /* an stb_ds array */

    bool has_materials;
    bool names_maps;            /* of any kind, even those that are left out */
    Image *images;              /* an stb_ds array */
    ImageByName *image_by_name; /* an stb_ds hash map, so that each is read once */
    size_t pixels_read;
} Reading;

/* Frees all that has not been taken out of it. */
void reading_free(Reading *reading);

/* Reads a file that the model names. All count towards one limit. */
bool read_beside(Reading *reading, const char *name, Bytes *file, Message *error);

/* Each returns a ModelPart's `image`. An image that cannot be used is noted as left out, and its
 * parts are plain. */
int add_image(Reading *reading, Bytes file);
int add_image_file(Reading *reading, const char *name);
int leave_image_out(Reading *reading, Message cause);

/* Each adds to reading->model what the file holds. */
bool read_gltf(Reading *reading, Bytes file, Message *error);
bool read_json_model(Reading *reading, Bytes file, Message *error);
bool read_obj(Reading *reading, Bytes file, Message *error);
bool read_ply(Reading *reading, Bytes file, Message *error);
bool read_stl(Reading *reading, Bytes file, Message *error);
