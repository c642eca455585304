// Three overlapping discs in a ring, with a "b" to give away a flip or a mirror. The colours are
// mid-range so that a blend can brighten them, and the glow is soft so that ignoring alpha shows.
#include "pictures.h"
#include "shapes.h"

#include <math.h>

enum { CORAL = 0xc84a3c, GREEN = 0x3ca05a, BLUE = 0x3c6ec8, OCHRE = 0xbe9632 };
enum { PLUM = 0x964ba0, TEAL = 0x32a0a5, STONE = 0xb4afa5, SLATE = 0x46416e };

static const float ring_radius = 0.74f;
static const float glow_radius = 0.98f;

static float letter_b(vec2s point)
{
    float stem = stroke(point, xy(-0.15f, 0.37f), xy(-0.15f, -0.09f), 0.05f);
    float bowl = fabsf(disc(point, 0.02f, -0.09f, 0.17f)) - 0.05f;
    return fminf(stem, bowl);
}

static vec4s emblem_color(vec2s point)
{
    static const int overlaps[8] = {SLATE, CORAL, GREEN, OCHRE, BLUE, PLUM, TEAL, SLATE};

    int inside = 0; // one bit for each disc
    for (int i = 0; i < 3; i++) {
        float angle = 1.25f + i * 2 * GLM_PIf / 3;
        float distance = disc(point, 0.24f * cosf(angle), 0.24f * sinf(angle), 0.42f);
        if (distance < 0)
            inside |= 1 << i;
    }

    vec4s color = rgb(overlaps[inside]);
    if (inside == 0)
        color.w = 0.4f;
    return color;
}

static vec4s glow_color(vec2s point)
{
    vec4s color = glms_vec4_lerp(rgb(TEAL), rgb(PLUM), roundf(8 + 8 * point.y) / 16);
    color.w =
        0.8f * glm_smoothstep(0, 1, glm_percentc(glow_radius, ring_radius, glms_vec2_norm(point)));
    return color;
}

vec4s logo_color(vec2s point)
{
    float ring = disc(point, 0, 0, ring_radius);
    float moon = disc(point, 0.53f, 0.53f, 0.12f);
    if (letter_b(point) < 0)
        return rgb(STONE);
    if (moon < 0)
        return rgb(OCHRE);
    if (fabsf(ring) < 0.028f || moon < 0.04f)
        return rgb(STONE);
    return ring < 0 ? emblem_color(point) : glow_color(point);
}
