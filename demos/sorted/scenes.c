#include "scenes.h"

static Objects tutorial_triangles(void)
{
    static Mesh meshes[3];
    const vec4s red = {{1, 0.4f, 0.4f, 1}}, green = {{0.4f, 1, 0.4f, 1}};
    const vec4s yellow = {{1, 1, 0.4f, 1}}, blue = {{0.4f, 0.4f, 1, 1}};
    Vertex corners[3][3] = {
        {{{{0, 0.5f}}, .color = green},
         {{{-0.5f, -0.5f}}, .color = green},
         {{{0.5f, -0.5f}}, .color = red}},
        {{{{0.5f, 0.4f}}, .color = red},
         {{{-0.5f, 0.4f}}, .color = yellow},
         {{{0, -0.6f}}, .color = yellow}},
        {{{{0, 0.5f}}, .color = blue},
         {{{-0.5f, -0.5f}}, .color = blue},
         {{{0.5f, -0.5f}}, .color = red}},
    };
    for (int i = 0; i < 3; i++)
        if (!meshes[i].count)
            mesh_upload(&meshes[i], &(Geometry){.vertices = corners[i], 3});

    const vec3s one = GLMS_VEC3_ONE;
    return (Objects){
        .solids = {{"green triangle", &meshes[0], {{0, 0, -0.2f}}, one, one, 0}},
        .glass = {{"yellow triangle", &meshes[1], {{0, 0, 0}}, one, one, 0},
                  {"blue triangle", &meshes[2], {{0, 0, 0.2f}}, one, one, 0}},
        .solid_count = 1,
        .glass_count = 2,
    };
}

/* The glass is listed nearest first, the worst order there is. */
static Objects panes(bool crossed)
{
    const Mesh *box = shape_mesh(SHAPE_CUBE), *pane = shape_mesh(SHAPE_SQUARE);
    const Mesh *ball = shape_mesh(SHAPE_SPHERE);
    const vec3s pane_size = {{0.5f, 0.45f, 1}};
    Objects objects = {
        .solids =
            {{"bar", box, {{0.62f, 0.02f, -1.1f}}, {{0.98f, 0.11f, 0.04f}}, {{1, 1, 1}}, 0},
             {"post", box, {{-0.88f, 0, 1}}, {{0.05f, 0.68f, 0.05f}}, {{0.95f, 0.95f, 0.95f}}, 0},
             {"orange ball",
              ball,
              {{0.05f, 0.3f, -0.35f}},
              {{0.14f, 0.14f, 0.14f}},
              {{1, 0.55f, 0.15f}},
              0}},
        .glass =
            {{"glass ball",
              ball,
              {{0.13f, -0.3f, 0.65f}},
              {{0.36f, 0.36f, 0.36f}},
              {{0.75f, 1, 0.85f}},
              0},
             {"blue pane", pane, {{-0.02f, -0.12f, 0.2f}}, pane_size, {{0.1f, 0.55f, 1}}, 0},
             {"yellow pane", pane, {{-0.05f, 0.08f, -0.15f}}, pane_size, {{1, 0.95f, 0.1f}}, 0},
             {"pink pane", pane, {{-0.08f, 0.28f, -0.55f}}, pane_size, {{1, 0.15f, 0.6f}}, 0}},
        .solid_count = 3,
        .glass_count = 4,
    };
    if (crossed) {
        objects.glass[2].origin = (vec3s){{0.14f, 0.08f, 0.2f}};
        objects.glass[2].yaw = -60;
        objects.glass[0].origin = (vec3s){{0.2f, -0.45f, 0.85f}};
        objects.glass[0].scale = (vec3s){{0.2f, 0.2f, 0.2f}};
    }
    return objects;
}

Objects scene_objects(SceneName name, bool crossed)
{
    return name == SCENE_TUTORIAL ? tutorial_triangles() : panes(crossed);
}
