// Blue-and-white porcelain: a tulip in a white medallion, on cobalt with a fine trellis.
// The broad areas show the order of see-through layers, and the thin lines show the filtering.
#include "pictures.h"
#include "shapes.h"

#include <math.h>

enum { WHITE = 0xf7f4ea, COBALT = 0x142d8c, WASH = 0x6e9be1, GOLD = 0xf0af37, CORAL = 0xdc502d };

static const float hairline = 0.007f;

// Paints a shape over the glaze so far, with a cobalt outline.
static int outlined(int ground, float shape, int fill)
{
    if (fabsf(shape) < 1.3f * hairline)
        return COBALT;
    return shape < 0 ? fill : ground;
}

static int tulip(vec2s point)
{
    vec2s half = xy(fabsf(point.x), point.y);
    float stem = stroke(half, xy(0, -0.58f), xy(0, 0.1f), 0.016f);
    float tendril = half.y > -0.12f ? fabsf(disc(half, 0.28f, -0.12f, 0.28f)) : INFINITY;
    bool stalk = stem < 0 || (tendril < 1.3f * hairline && half.x < 0.4f);
    vec2s blossom = repeat_round(glms_vec2_sub(half, xy(0.46f, 0.04f)), 6);

    int color = stalk ? COBALT : WHITE;
    color = outlined(color, petal(half, xy(0, -0.52f), xy(0.3f, -0.17f), 0.08f), COBALT);
    if (stroke(half, xy(0.06f, -0.45f), xy(0.23f, -0.25f), hairline) < 0)
        color = WHITE;
    color = outlined(color, disc(blossom, 0, 0.09f, 0.052f), WASH);
    color = outlined(color, disc(blossom, 0, 0, 0.045f), GOLD);
    color = outlined(color, petal(half, xy(0, 0.1f), xy(0, 0.62f), 0.105f), GOLD);
    return outlined(color, petal(half, xy(0, 0.08f), xy(0.22f, 0.5f), 0.09f), CORAL);
}

static int trellis(vec2s point)
{
    float line = fminf(stripes(point.x + point.y, 0.2f), stripes(point.x - point.y, 0.2f));
    return line < hairline ? WASH : COBALT;
}

// Centred on the corners, so four neighbouring tiles each hold a quarter.
static int add_rosette(int ground, vec2s point)
{
    vec2s from_corner = xy(1 - fabsf(point.x), 1 - fabsf(point.y));
    vec2s sector = repeat_round(from_corner, 12);

    int color = disc(from_corner, 0, 0, 0.46f) < 0 ? COBALT : ground;
    if (fabsf(disc(from_corner, 0, 0, 0.46f)) < 2 * hairline)
        color = GOLD;
    color = outlined(color, petal(sector, xy(0, 0.08f), xy(0, 0.43f), 0.062f), WHITE);
    color = outlined(color, disc(from_corner, 0, 0, 0.14f), GOLD);
    return outlined(color, disc(from_corner, 0, 0, 0.07f), CORAL);
}

vec4s glaze_color(vec2s point)
{
    float medallion = disc(repeat_round(point, 4), 0, 0.34f, 0.46f);
    if (fabsf(medallion + 0.05f) < hairline)
        return rgb(COBALT);
    if (medallion < 0)
        return rgb(tulip(point));
    if (medallion < 0.08f)
        return rgb(fabsf(medallion - 0.04f) < 0.018f ? GOLD : COBALT);
    return rgb(add_rosette(trellis(point), point));
}
