#include "shapes.h"

#include <math.h>
#include <stdbool.h>

float disc(vec2s point, float x, float y, float radius)
{
    return hypotf(point.x - x, point.y - y) - radius;
}

float stroke(vec2s point, vec2s from, vec2s to, float half_width)
{
    vec2s line = glms_vec2_sub(to, from);
    float along = glms_vec2_dot(glms_vec2_sub(point, from), line) / glms_vec2_norm2(line);
    vec2s nearest = glms_vec2_muladds(line, glm_clamp_zo(along), from);
    return disc(point, nearest.x, nearest.y, half_width);
}

float polygon(vec2s point, const vec2s *corners, int count)
{
    float distance = INFINITY;
    bool inside = false;
    for (int i = 0; i < count; i++) {
        vec2s from = corners[i];
        vec2s to = corners[(i + 1) % count];
        distance = fminf(distance, stroke(point, from, to, 0));
        // A point is inside if an odd number of edges pass to its right.
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < glm_lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
            inside = !inside;
    }
    return inside ? -distance : distance;
}

float petal(vec2s point, vec2s base, vec2s tip, float half_width)
{
    float half_length = glms_vec2_distance(base, tip) / 2;
    vec2s axis = glms_vec2_normalize(glms_vec2_sub(tip, base));
    vec2s offset = glms_vec2_sub(point, glms_vec2_lerp(base, tip, 0.5f));
    vec2s folded = xy(glms_vec2_dot(offset, axis), fabsf(glms_vec2_cross(offset, axis)));
    // Each side is an arc of the circle through the base, the tip and the widest point.
    float radius = (half_length * half_length + half_width * half_width) / (2 * half_width);
    return disc(folded, 0, half_width - radius, radius);
}

vec2s repeat_round(vec2s point, int copies)
{
    float angle = remainderf(atan2f(point.x, point.y), 2 * GLM_PIf / copies);
    return glms_vec2_scale(xy(sinf(angle), cosf(angle)), glms_vec2_norm(point));
}

float stripes(float value, float spacing)
{
    return fabsf(remainderf(value, spacing));
}

vec4s rgb(int hex)
{
    return (vec4s){{(hex >> 16) / 255.0f, (hex >> 8 & 255) / 255.0f, (hex & 255) / 255.0f, 1}};
}
