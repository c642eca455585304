// A maple leaf. It is pale all over, so any dark fringe round it comes from the filtering alone.
#include "pictures.h"
#include "shapes.h"

#include <math.h>

enum { YELLOW = 0xffe664, APRICOT = 0xffb95a, CREAM = 0xfff8cd };

// The right half, from the tip down to the stalk.
static const vec2s outline[] = {
    {{0, 0.88f}},     {{0.12f, 0.6f}},   {{0.27f, 0.65f}}, {{0.17f, 0.16f}}, {{0.41f, 0.42f}},
    {{0.47f, 0.3f}},  {{0.8f, 0.38f}},   {{0.67f, 0.1f}},  {{0.78f, 0}},     {{0.38f, -0.2f}},
    {{0.6f, -0.48f}}, {{0.22f, -0.44f}}, {{0, -0.35f}},
};
static const vec2s vein_tips[] = {{{0, 0.66f}}, {{0.62f, 0.24f}}, {{0.42f, -0.39f}}};

vec4s leaf_color(vec2s point)
{
    vec2s upright = glms_vec2_rotate(point, 0.3f);
    vec2s half = xy(fabsf(upright.x), upright.y);
    vec2s root = xy(0, -0.33f);

    if (polygon(half, outline, sizeof outline / sizeof outline[0]) > 0) {
        bool on_stalk = stroke(upright, root, xy(0.06f, -0.82f), 0.035f) < 0;
        return on_stalk ? rgb(APRICOT) : (vec4s){{0, 0, 0, 0}};
    }
    for (size_t i = 0; i < sizeof vein_tips / sizeof vein_tips[0]; i++)
        if (stroke(half, root, vein_tips[i], 0.018f) < 0)
            return rgb(CREAM);
    return glms_vec4_lerp(rgb(YELLOW), rgb(APRICOT), glm_clamp_zo(glms_vec2_distance(half, root)));
}
