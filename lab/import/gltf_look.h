/* What a glTF material makes of a surface: its base colour, its texture and its alpha mode. */
#pragma once

#include "lab/import/gltf_data.h"

typedef struct {
    ModelPart part; /* all but its indices */
    vec4s color;    /* linear */
    int uv_set;
    double uv_offset[2], uv_scale[2], uv_rotation; /* KHR_texture_transform */
} Look;

/* The material may be NULL. */
Look look_of(Gltf *gltf, const Token *material);

/* From what the file has for a vertex to what is drawn. */
vec2s look_uv(const Look *look, const double uv[2]);
vec4s look_color(const Look *look, vec4s vertex_color);
