#include "things.h"

static GLuint disc_program, solid_program;
static Mesh backdrop, figure;

static void draw_disc(const Frame *frame, vec3s centre, float radius, float reach, float softness,
                      vec4s color)
{
    glUseProgram(disc_program);
    set_matrices(disc_program, frame, placed(centre, 0, glms_vec3_broadcast(radius * reach)));
    glUniform4fv(uniform(disc_program, "color"), 1, color.raw);
    glUniform1f(uniform(disc_program, "reach"), reach);
    glUniform1f(uniform(disc_program, "softness"), softness);
    glUniform1i(uniform(disc_program, "premultiplied"), reach > 1);
    mesh_draw(shape_mesh(SHAPE_SQUARE));
}

void draw_operand(const Frame *frame, float x, vec4s color)
{
    draw_disc(frame, (vec3s){{x, 0, 0}}, 0.72f, 64, 0.008f, color);
}

void draw_particles(const Frame *frame)
{
    name_draws("sun");
    draw_disc(frame, (vec3s){{0.3f, 0.2f, 0}}, 0.55f, 1, 0.02f, (vec4s){{1, 0.75f, 0.1f, 1}});
    name_draws("cloud");
    for (int i = 0; i < 7; i++)
        draw_disc(frame, (vec3s){{0.26f * i - 0.8f, 0.16f * sinf(2.4f * i) - 0.15f, 0}}, 0.55f, 1,
                  0.8f, (vec4s){{1, 1, 1, 0.5f}});
}

static void draw_solid(const Frame *frame, const Mesh *mesh, bool lit, float alpha)
{
    glUseProgram(solid_program);
    set_matrices(solid_program, frame, GLMS_MAT4_IDENTITY);
    glUniform3f(uniform(solid_program, "tint"), 1, 1, 1);
    glUniform3f(uniform(solid_program, "lamp"), -4, 5, 8);
    glUniform1i(uniform(solid_program, "lit"), lit);
    glUniform1f(uniform(solid_program, "alpha"), alpha);
    mesh_draw(mesh);
}

void draw_backdrop(const Frame *frame)
{
    name_draws("backdrop");
    draw_solid(frame, &backdrop, false, 1);
}

void draw_figure(const Frame *frame, float alpha)
{
    name_draws("figure");
    draw_solid(frame, &figure, true, alpha);
}

void setup_things(void)
{
    disc_program = shader_program("textured.vert", "disc.frag");
    solid_program = shader_program("shape.vert", "color.frag");

    Geometry stripes = {0}, parts = {0};
    for (int i = -12; i <= 12; i++)
        shape_add(&stripes, SHAPE_SQUARE,
                  placed((vec3s){{0.4f * i, 0, -1}}, 0, (vec3s){{0.1f, 5, 1}}),
                  (vec4s){{0.35f, 0.6f, 0.9f, 1}});
    mesh_upload(&backdrop, &stripes);
    geometry_free(&stripes);

    /* A bear, as x, y and radius: legs, arms, ears, body and head. */
    static const float balls[][3] = {{-0.3f, -0.62f, 0.24f}, {0.3f, -0.62f, 0.24f},
                                     {-0.47f, -0.03f, 0.2f}, {0.47f, -0.03f, 0.2f},
                                     {-0.27f, 0.7f, 0.14f},  {0.27f, 0.7f, 0.14f},
                                     {0, -0.22f, 0.48f},     {0, 0.42f, 0.35f}};
    for (int i = 0; i < COUNT(balls); i++)
        shape_add(
            &parts, SHAPE_SPHERE,
            placed((vec3s){{balls[i][0], balls[i][1], 0}}, 0, glms_vec3_broadcast(balls[i][2])),
            (vec4s){{0.95f, 0.45f, 0.1f, 1}});
    mesh_upload(&figure, &parts);
    geometry_free(&parts);
}
