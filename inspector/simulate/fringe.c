/* Filtering has mixed black into the fragments at a picture's edge, and no capture says how much.
 * But the true colour is near by: it is where alpha stops rising, on the way in from the edge. */
#include "inspector/simulate/fringe.h"

#include "inspector/simulate/blend.h"
#include "inspector/simulate/summary.h"
#include "load/allocate.h"

enum { LONGEST_WALK = 24 };

typedef struct {
    vec4s color;
    int x, y;
} Spot;

FringeFinder fringe_finder_make(const Event *event)
{
    size_t pixels = (size_t)event->box.width * (size_t)event->box.height;
    uint32_t *starts = allocate(pixels + 1, sizeof *starts);
    for (size_t i = 0; i < pixels; i++)
        starts[i + 1] = starts[i] + (uint32_t)fragments_kept(event->counts[i]);
    return (FringeFinder){.event = event, .starts = starts};
}

/* Of the fragments on the pixels around the spot, the one with the most alpha. */
static Spot most_opaque_around(const FringeFinder *finder, Spot spot)
{
    Rect box = finder->event->box,
         around = rect_intersection(box, (Rect){spot.x - 1, spot.y - 1, 3, 3});
    for (int y = around.y; y < around.y + around.height; y++)
        for (int x = around.x; x < around.x + around.width; x++) {
            const uint32_t *start = &finder->starts[(y - box.y) * box.width + x - box.x];
            for (uint32_t i = start[0]; i < start[1]; i++) {
                vec4s color = colors_at(finder->event->colors, i);
                if (color.w > spot.color.w)
                    spot = (Spot){.color = color, .x = x, .y = y};
            }
        }
    return spot;
}

/* A shader may have multiplied by alpha after the filter, which is too late. */
static float straight_brightness(const Event *event, vec4s color)
{
    return brightest(color) / (event->state.blend.src_rgb == GL_ONE ? color.w : 1);
}

vec4s without_fringe(const FringeFinder *finder, vec4s source, int x, int y)
{
    if (source.w <= 0 || brightest(source) <= 0) /* with ONE, colour at alpha 0 is a glow */
        return finder->event->state.blend.src_rgb == GL_ONE ? source : (vec4s){{0, 0, 0, source.w}};
    Spot inner = {.color = source, .x = x, .y = y};
    for (int walked = 0; walked < LONGEST_WALK && inner.color.w < 1 - CLEAR_ALPHA; walked++) {
        Spot next = most_opaque_around(finder, inner);
        if (next.color.w == inner.color.w)
            break;
        inner = next;
    }

    /* Black can have darkened it by no more than alpha has fallen. */
    float own = straight_brightness(finder->event, source);
    float true_brightness = glm_clamp(straight_brightness(finder->event, inner.color), own,
                                      own * inner.color.w / source.w);
    vec4s premultiplied = glms_vec4_scale(source, true_brightness / brightest(source) * source.w);
    premultiplied.w = source.w;
    return premultiplied;
}
