#include "objects.h"

enum { FLOOR_REACH = 10, FLOOR_SPACING = 2 };

static GLuint program;
static Mesh floor_lines;

void setup_objects(void)
{
    program = shader_program("shape.vert", "color.frag");

    Geometry lines = {0};
    for (int at = -FLOOR_REACH; at <= FLOOR_REACH; at += FLOOR_SPACING) {
        Vertex *ends = geometry_add_vertices(&lines, 4);
        ends[0].position = (vec3s){{at, 0, -FLOOR_REACH}};
        ends[1].position = (vec3s){{at, 0, FLOOR_REACH}};
        ends[2].position = (vec3s){{-FLOOR_REACH, 0, at}};
        ends[3].position = (vec3s){{FLOOR_REACH, 0, at}};
    }
    mesh_upload(&floor_lines, &lines);
    geometry_free(&lines);
}

static void use_program(const Frame *frame, mat4s model, vec3s color, float alpha)
{
    glUseProgram(program);
    set_matrices(program, frame, model);
    glUniform3fv(uniform(program, "tint"), 1, color.raw);
    glUniform3f(uniform(program, "lamp"), -20, 20, 0);
    glUniform1f(uniform(program, "alpha"), alpha);
}

const Mesh *use_object(const Frame *frame, const Object *object, bool lit)
{
    use_program(frame, placed(object->origin, 0, glms_vec3_broadcast(object->size)), object->color,
                object->alpha);
    glUniform1i(uniform(program, "lit"), lit);
    return shape_mesh(object->shape);
}

void draw_floor(const Frame *frame)
{
    use_program(frame, GLMS_MAT4_IDENTITY, (vec3s){{0.75f, 0.75f, 0.75f}}, 1);
    glUniform1i(uniform(program, "lit"), false);
    mesh_bind(&floor_lines);
    glDrawArrays(GL_LINES, 0, floor_lines.count);
}
