#include "inspector/explain/hints.h"

#include "inspector/explain/blend.h"
#include "inspector/explain/pixel.h"

/* Fewer fragments than this are no evidence. */
enum { LEAST_EVIDENCE = 16 };

typedef struct {
    size_t all, see_through, partial; /* alpha under 0.9; and also over 0.05 */
    size_t brighter_than_alpha;       /* of the partial ones */
    double nearest_to_alpha;          /* their highest brightness for their alpha */

    /* By their share of the draw's highest alpha: 0.9 and over, 0.1 to 0.9, and 0.15 to 0.6. */
    size_t inner, rim, faint;
    double inner_brightness, faint_brightness, faint_alpha;
} Colors;

size_t event_fragment_count(const Event *event)
{
    return event->row_starts ? event->row_starts[event->box.height] : 0;
}

static Colors measure(const Event *event)
{
    Colors c = {.all = event_fragment_count(event)};
    int highest = 1;
    for (size_t i = 0; i < c.all; i++)
        highest = max_int(highest, event->fragments[i].source.a);
    for (size_t i = 0; i < c.all; i++) {
        Pixel p = event->fragments[i].source;
        int brightness = max_int(p.r, max_int(p.g, p.b)), percent = 100 * p.a / highest;
        c.see_through += p.a < 230;
        if (p.a < 230 && p.a > 12) {
            c.partial++;
            c.brighter_than_alpha += brightness > p.a + WRONG_BEYOND;
            if (brightness > c.nearest_to_alpha * p.a)
                c.nearest_to_alpha = (double)brightness / p.a;
        }
        c.rim += percent >= 10 && percent < 90;
        if (percent >= 90) {
            c.inner++;
            c.inner_brightness += brightness;
        } else if (percent >= 15 && percent <= 60) {
            c.faint++;
            c.faint_brightness += brightness;
            c.faint_alpha += percent / 100.0;
        }
    }
    return c;
}

/* Whether colour falls just as alpha does. A dark outline or a shadow would fall faster. */
static bool fades_to_black(const Colors *c)
{
    if (c->faint < LEAST_EVIDENCE || c->inner_brightness <= 24.0 * (double)c->inner)
        return false;
    double ratio =
        c->faint_brightness / (double)c->faint / (c->inner_brightness / (double)c->inner);
    double alpha = c->faint_alpha / (double)c->faint;
    return ratio > 0.6 * alpha && ratio < 1.4 * alpha;
}

Hint hint_for(const Event *event, size_t *fragments)
{
    const Blend *blend = &event->state.blend;
    bool adds = blend->enabled && blend->equation_rgb == GL_FUNC_ADD;
    bool over = adds && blend->dst_rgb == GL_ONE_MINUS_SRC_ALPHA;
    if (event_fragment_count(event) < LEAST_EVIDENCE || !blend_writes_color(blend) ||
        event->traits & USES_COVERAGE)
        return HINT_NONE;
    Colors c = measure(event);
    *fragments = c.partial;

    if (blend_replaces(blend) && c.see_through > c.all / 4) {
        *fragments = c.see_through;
        return HINT_ALPHA_IGNORED;
    }
    if (adds && blend->src_rgb == GL_ONE_MINUS_SRC_ALPHA && blend->dst_rgb == GL_SRC_ALPHA) {
        *fragments = c.all;
        return HINT_FACTORS_SWAPPED;
    }
    if (!over || c.partial < LEAST_EVIDENCE)
        return HINT_NONE;
    if (blend->src_rgb == GL_ONE)
        return c.brighter_than_alpha > c.partial / 2 ? HINT_NOT_PREMULTIPLIED : HINT_NONE;
    if (blend->src_rgb != GL_SRC_ALPHA)
        return HINT_NONE;
    if (fades_to_black(&c))
        return c.rim < c.inner ? HINT_DARK_FRINGE : HINT_ALPHA_TWICE;
    return c.brighter_than_alpha == 0 && c.nearest_to_alpha >= 0.88 ? HINT_ALPHA_TWICE : HINT_NONE;
}
