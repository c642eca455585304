// A stained-glass window: a boat under the sun, in an arch with a jewelled border.
#include "pictures.h"
#include "shapes.h"

#include <math.h>

enum { LEAD = 0x14121a, RUBY = 0xe61e3c, ORANGE = 0xff7d19, AMBER = 0xffb923, LEMON = 0xffeb6e };
enum { EMERALD = 0x14b45f, JADE = 0x1ed2b9, SKY = 0x55c3ff, AZURE = 0x2387f5, SAPPHIRE = 0x2346dc };
enum { AMETHYST = 0x9137dc, ROSE = 0xf550aa, PEARL = 0xfffae6 };

static const float lead_half_width = 0.011f;

// The piece of glass under a point, and how far the point is from the nearest lead.
typedef struct {
    int tint;
    float clearance;
} Pane;

static Pane cut(Pane pane, float line)
{
    return (Pane){pane.tint, fminf(pane.clearance, fabsf(line))};
}

static Pane plain(int tint)
{
    return (Pane){tint, INFINITY};
}

// Sets `piece` into `ground` wherever the shape is, with lead between them.
static Pane inset(Pane ground, float shape, Pane piece)
{
    return cut(shape < 0 ? piece : ground, shape);
}

static bool in_odd_stripe(float value, float spacing)
{
    return (int)floorf(value / spacing) % 2 != 0;
}

static Pane sky(vec2s point)
{
    vec2s from_sun = glms_vec2_sub(point, xy(-0.27f, 0.33f));
    float radius = glms_vec2_norm(from_sun);
    float angle = atan2f(from_sun.y, from_sun.x);
    float wedge = GLM_PIf / 6;
    bool odd = in_odd_stripe(angle, wedge);

    Pane pane = inset(plain(odd ? AZURE : SAPPHIRE), radius - 0.68f, plain(odd ? SKY : AZURE));
    pane = cut(pane, radius * stripes(angle, wedge));
    float ray = petal(repeat_round(from_sun, 12), xy(0, 0.02f), xy(0, 0.46f), 0.065f);
    pane = inset(pane, ray, plain(in_odd_stripe(angle + wedge / 2, wedge) ? ORANGE : AMBER));
    return inset(pane, radius - 0.19f, plain(LEMON));
}

static Pane add_boat(Pane pane, vec2s point)
{
    float mainsail =
        fmaxf(fmaxf(disc(point, -0.33f, -0.35f, 0.98f), 0.27f - point.x), -0.2f - point.y);
    float jib = polygon(point, (vec2s[]){xy(0.27f, 0.22f), xy(0.27f, -0.2f), xy(-0.14f, -0.2f)}, 3);
    float flag = polygon(point, (vec2s[]){xy(0.27f, 0.6f), xy(0.27f, 0.44f), xy(0.5f, 0.52f)}, 3);
    float hull = fmaxf(disc(point, 0.22f, 0.02f, 0.55f), point.y + 0.27f);

    pane = cut(pane, stroke(point, xy(0.27f, 0.6f), xy(0.27f, -0.3f), 0));
    pane = inset(pane, mainsail, cut(plain(PEARL), stripes(point.y + 0.2f, 0.2f)));
    pane = inset(pane, jib, plain(ROSE));
    pane = inset(pane, flag, plain(RUBY));
    return inset(pane, hull, plain(RUBY));
}

static Pane add_wave(Pane pane, vec2s point, float level, float shift, int tint, int other_tint)
{
    float x = point.x + shift;
    float surface = point.y - level - 0.04f * cosf(x * 4 * GLM_PIf);
    Pane water = cut(plain(in_odd_stripe(x, 0.5f) ? tint : other_tint), stripes(x, 0.5f));
    return inset(pane, surface, water);
}

static Pane seascape(vec2s point)
{
    Pane pane = add_wave(sky(point), point, -0.32f, 0, JADE, EMERALD);
    pane = add_boat(pane, point);
    pane = add_wave(pane, point, -0.49f, 0.08f, AZURE, SKY);
    return add_wave(pane, point, -0.65f, 0.16f, SAPPHIRE, AMETHYST);
}

static Pane arch_corners(vec2s point)
{
    vec2s mirrored = xy(fabsf(point.x), point.y);
    return inset(plain(AMETHYST), disc(mirrored, 0.68f, 0.68f, 0.09f), plain(ROSE));
}

static Pane border(vec2s point)
{
    float along = fminf(fabsf(point.x), fabsf(point.y));
    float across = fmaxf(fabsf(point.x), fabsf(point.y));
    vec2s in_link = xy(stripes(along, 0.4f), across - 0.89f);

    Pane pane =
        inset(plain(RUBY), petal(in_link, xy(0.04f, 0), xy(0.36f, 0), 0.06f), plain(EMERALD));
    pane = inset(pane, disc(in_link, 0, 0, 0.06f), plain(AMBER));
    Pane corner =
        inset(plain(SAPPHIRE), disc(xy(along, across), 0.89f, 0.89f, 0.06f), plain(LEMON));
    return inset(cut(pane, across - 0.98f), 0.8f - along, cut(corner, across - 0.98f));
}

vec4s glass_color(vec2s point)
{
    float from_middle = fmaxf(fabsf(point.x), fabsf(point.y));
    float arch = disc(xy(point.x, fmaxf(point.y, 0)), 0, 0, 0.8f);
    Pane pane = inset(arch_corners(point), arch, seascape(point));
    pane = inset(border(point), from_middle - 0.8f, pane);

    if (pane.clearance < lead_half_width || from_middle > 0.98f)
        return rgb(LEAD);
    // A darker rim makes each pane seem to glow; one flat step keeps the file small.
    return glms_vec4_lerp(rgb(pane.tint), rgb(LEAD), pane.clearance < 0.026f ? 0.18f : 0);
}
