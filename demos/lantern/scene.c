#include "scene.h"

static vec3s round_axis(float degrees, float radius, float y)
{
    return (vec3s){{radius * sinf(glm_rad(degrees)), y, radius * cosf(glm_rad(degrees))}};
}

vec3s pane_centre(int pane)
{
    return round_axis(60.0f * pane, 0.5f, 0.77f);
}

static void add(Geometry *to, Shape shape, vec3s place, float yaw, float x, float y, float z,
                vec4s color)
{
    shape_add(to, shape, placed(place, yaw, (vec3s){{x, y, z}}), color);
}

void upload_scene(Mesh *solids, Mesh panes[PANES])
{
    const vec4s wood = {{0.62f, 0.45f, 0.3f, 1}}, plaster = {{0.7f, 0.68f, 0.7f, 1}};
    const vec4s brass = {{0.4f, 0.24f, 0.08f, 1}}, wax = {{1, 0.9f, 0.7f, 1}};
    Geometry all = {0};
    add(&all, SHAPE_CUBE, (vec3s){{0, -0.1f, 0}}, 0, 2.9f, 0.1f, 2.2f, wood);
    add(&all, SHAPE_SQUARE, (vec3s){{0, 2, -2.2f}}, 0, 12, 6, 1, plaster);
    for (int i = 0; i < PANES; i++) {
        float yaw = 60.0f * i;
        add(&all, SHAPE_CUBE, round_axis(yaw + 30, 0.58f, 0.77f), yaw + 30, 0.022f, 0.62f, 0.022f,
            brass);
        add(&all, SHAPE_CUBE, round_axis(yaw, 0.28f, 0.12f), yaw, 0.323f, 0.04f, 0.28f, brass);
        add(&all, SHAPE_CUBE, round_axis(yaw, 0.52f, 1.4f), yaw, 0.32f, 0.025f, 0.035f, brass);
        add(&all, SHAPE_SPHERE, round_axis(yaw + 30, 0.56f, 0.05f), 0, 0.06f, 0.06f, 0.06f, brass);
        add(&all, SHAPE_SPHERE, round_axis(yaw + 30, 0.6f, 1.46f), 0, 0.04f, 0.04f, 0.04f, brass);

        Geometry pane = {0};
        add(&pane, SHAPE_SQUARE, pane_centre(i), yaw, 0.29f, 0.61f, 1, GLMS_VEC4_ONE);
        mesh_upload(&panes[i], &pane);
        geometry_free(&pane);
    }
    add(&all, SHAPE_CONE, (vec3s){{0, 1.42f, 0}}, 0, 0.56f, 0.2f, 0.56f, brass);
    add(&all, SHAPE_SPHERE, (vec3s){{0, 1.82f, 0}}, 0, 0.06f, 0.06f, 0.06f, brass);
    add(&all, SHAPE_SPHERE, (vec3s){{0, 0.3f, 0}}, 0, 0.1f, 0.34f, 0.1f, wax);
    mesh_upload(solids, &all);
    geometry_free(&all);
}

Puff puff_at(int number, float seconds)
{
    float own = 2.4f * number; /* the golden angle keeps them apart */
    if (number < FLAMES) {
        float age = fmodf(seconds * 0.9f + (float)number / FLAMES, 1),
              heat = (1 - age) * fminf(1, 8 * age);
        return (Puff){
            {{0.03f * age * sinf(own + 5 * seconds), 0.7f + 0.6f * age, 0.02f * cosf(own)}},
            0.04f + 0.19f * heat,
            {{0.5f * heat, 0.36f * heat * heat, 0.2f * heat * heat * heat, 0}}};
    }
    if (number < FLAMES + SMOKES) {
        float age = fmodf(seconds * 0.12f + (float)number / SMOKES, 1),
              alpha = 0.3f * (1 - age) * fminf(1, 6 * age);
        return (Puff){{{0.5f * age * age + 0.16f * age * sinf(9 * age - seconds), 1.8f + 0.9f * age,
                        0.1f * age * cosf(own)}},
                      0.07f + 0.3f * age,
                      {{0.6f * alpha, 0.6f * alpha, 0.7f * alpha, alpha}}};
    }
    return (Puff){round_axis(glm_deg(own) + 4 * seconds, 1.35f + 0.35f * sinf(own * 3), 0.06f),
                  0.62f,
                  {{0.2f, 0.21f, 0.32f, 0.36f}}};
}
