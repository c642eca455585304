// Newell's figures, folded by their symmetry: profiles to revolve and half tubes to mirror.
#include "teapot_patches.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    float radius, y;
} ProfilePoint;

// A loop through two points of the plane z = 0, which bulges to both sides of it.
typedef struct {
    float left_x, left_y, right_x, right_y, bulge;
} TubeSection;

// clang-format off
static const ProfilePoint body[] = {
    {1.4f, 2.4f}, {1.3375f, 2.53125f}, {1.4375f, 2.53125f},
    {1.5f, 2.4f}, {1.75f, 1.875f},     {2, 1.35f},
    {2, 0.9f},    {2, 0.45f},          {1.5f, 0.225f},
    {1.5f, 0.15f},
};
static const ProfilePoint bottom[] = {{1.5f, 0.15f}, {1.5f, 0.075f}, {1.425f, 0},   {0, 0}};
static const ProfilePoint knob[]   = {{0, 3.15f},    {0.8f, 3.15f},  {0, 2.85f},    {0.2f, 2.7f}};
static const ProfilePoint lid[]    = {{0.2f, 2.7f},  {0.4f, 2.55f},  {1.3f, 2.55f}, {1.3f, 2.4f}};

static const TubeSection handle[] = {
    {-1.5f,  2.25f,    -1.6f, 2.025f,  0.3f},
    {-2.5f,  2.25f,    -2.3f, 2.025f,  0.3f},
    {-3,     2.25f,    -2.7f, 2.025f,  0.3f},
    {-3,     1.8f,     -2.7f, 1.8f,    0.3f},
    {-3,     1.35f,    -2.7f, 1.575f,  0.3f},
    {-2.65f, 0.9375f,  -2.5f, 1.125f,  0.3f},
    {-1.9f,  0.6f,     -2,    0.9f,    0.3f},
};
static const TubeSection spout[] = {
    {2.8f, 2.4f,    3.2f,   2.4f,      0.15f},
    {2.9f, 2.475f,  3.45f,  2.5125f,   0.15f},
    {2.8f, 2.475f,  3.525f, 2.49375f,  0.25f},
    {2.7f, 2.4f,    3.3f,   2.4f,      0.25f},
    {2.3f, 2.1f,    2.4f,   2.025f,    0.25f},
    {2.6f, 1.425f,  3.1f,   0.825f,    0.66f},
    {1.7f, 1.425f,  1.7f,   0.6f,      0.66f},
};

// Four cubic arcs that come close to a unit circle, as (x, z), starting under the handle.
// Newell rounds 0.56 * 0.8 to 0.45 on the knob; here it shares this circle with the rest.
static const float circle[13][2] = {
    {-1, 0}, {-1, 0.56f},  {-0.56f, 1},
    {0, 1},  {0.56f, 1},   {1, 0.56f},
    {1, 0},  {1, -0.56f},  {0.56f, -1},
    {0, -1}, {-0.56f, -1}, {-1, -0.56f},
    {-1, 0},
};
// clang-format on

static ControlNet revolve(const ProfilePoint *profile, int rows)
{
    ControlNet net = {.patches_down = rows / 3, .patches_round = 4};
    for (int row = 0; row < rows; row++) {
        ProfilePoint point = profile[row];
        for (int i = 0; i < COUNT(circle); i++)
            net.points[row][i] =
                (vec3s){{point.radius * circle[i][0], point.y, point.radius * circle[i][1]}};
    }
    return net;
}

static ControlNet mirror(const TubeSection *sections, int rows)
{
    ControlNet net = {.patches_down = rows / 3, .patches_round = 2};
    for (int row = 0; row < rows; row++) {
        TubeSection section = sections[row];
        vec3s *loop = net.points[row];
        loop[0] = (vec3s){{section.left_x, section.left_y, 0}};
        loop[1] = (vec3s){{section.left_x, section.left_y, section.bulge}};
        loop[2] = (vec3s){{section.right_x, section.right_y, section.bulge}};
        loop[3] = (vec3s){{section.right_x, section.right_y, 0}};
        for (int i = 0; i < 3; i++)
            loop[6 - i] = (vec3s){{loop[i].x, loop[i].y, -loop[i].z}};
    }
    return net;
}

ControlNet teapot_control_net(TeapotPart part)
{
    switch (part) {
    case TEAPOT_BOTTOM:
        return revolve(bottom, COUNT(bottom));
    case TEAPOT_KNOB:
        return revolve(knob, COUNT(knob));
    case TEAPOT_LID:
        return revolve(lid, COUNT(lid));
    case TEAPOT_HANDLE:
        return mirror(handle, COUNT(handle));
    case TEAPOT_SPOUT:
        return mirror(spout, COUNT(spout));
    default:
        return revolve(body, COUNT(body));
    }
}
