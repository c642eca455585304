#include "glass.h"

Glass glass = {.alpha = 0.5f, .lighting = true, .depth_test = true, .layers = ALL};

static Mesh solids;
static bool has_solids;

static mat4s turned(float yaw, float pitch, float size)
{
    return glms_rotate_x(placed(GLMS_VEC3_ZERO, yaw, glms_vec3_broadcast(size)), glm_rad(pitch));
}

/* Three rings and two panes that all cut through each other, round a solid ball on a solid rod. */
static const Geometry *built_in_scene(void)
{
    static Geometry shapes;
    if (shapes.vertices)
        return &shapes;
    shape_add(&shapes, SHAPE_RING, turned(0, 0, 0.81f), (vec4s){{1, 0.85f, 0.1f, 1}});
    shape_add(&shapes, SHAPE_RING, turned(35, 90, 0.81f), (vec4s){{0.1f, 0.6f, 1, 1}});
    shape_add(&shapes, SHAPE_RING, turned(125, 90, 0.81f), (vec4s){{1, 0.2f, 0.55f, 1}});
    shape_add(&shapes, SHAPE_SQUARE, turned(-20, -25, 0.62f), (vec4s){{0.3f, 1, 0.7f, 1}});
    shape_add(&shapes, SHAPE_SQUARE, turned(55, 20, 0.62f), (vec4s){{0.75f, 0.5f, 1, 1}});

    Geometry solid = {0};
    mat4s rod = glms_scale(turned(-25, 35, 1), (vec3s){{0.035f, 0.035f, 0.98f}});
    shape_add(&solid, SHAPE_SPHERE, turned(0, 0, 0.2f), GLMS_VEC4_ONE);
    shape_add(&solid, SHAPE_CUBE, rod, GLMS_VEC4_ONE);
    mesh_upload(&solids, &solid);
    geometry_free(&solid);
    return &shapes;
}

void use_model(const Geometry *model)
{
    has_solids = !model;
    glass.geometry = model ? model : built_in_scene();
    glass.revision++;
    mesh_upload(&glass.mesh, glass.geometry);
}

static void draw_mesh(GLuint program, const Frame *frame, const Mesh *mesh, float alpha)
{
    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glUniform1i(uniform(program, "lit"), glass.lighting);
    glUniform1f(uniform(program, "alpha"), alpha);
    mesh_draw(mesh);
}

void draw_glass(GLuint program, const Frame *frame, const Mesh *mesh)
{
    name_draws("glass");
    draw_mesh(program, frame, mesh, glass.alpha);
}

void draw_solids(GLuint program, const Frame *frame)
{
    name_draws("solids");
    if (has_solids)
        draw_mesh(program, frame, &solids, 1);
}
