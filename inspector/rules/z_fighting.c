#include "inspector/rules/rule.h"
#include "inspector/simulate/display.h"
#include "inspector/simulate/ties.h"

/* Wherever two surfaces cross, a narrow band of pixels ties. A real fight is wider than that, and
 * has an edge running through it. */
enum { LEAST_EDGE = 8, REACH = 4 };
enum { EARLIER_WON = 1, LATER_WON };

static bool watches(const Script *script)
{
    return script->has_depth && script->display.fills_screen;
}

/* The later surface, unless the earlier one is a small thing that lies on it. */
static const Layer *meant_to_win(const Layer *earlier, const Layer *later)
{
    const Action *first = action_of_layer(earlier), *second = action_of_layer(later);
    bool lies_on_it =
        !first->is_glass && !second->is_glass && 2 * first->summary.pixels < second->summary.pixels;
    return lies_on_it ? earlier : later;
}

static bool notices(Trace *trace, Blame *blame)
{
    const Script *script = trace_script(trace);
    const Layer *winner = trace->depth_writer;
    if (!winner || winner - trace->layers < trace->last_cover)
        return false;
    for (const Layer *later = winner; later < trace->layers + trace->count; later++) {
        const Layer *earlier = later->depth_writer;
        if (!earlier || !has_faces(action_of_layer(later)->event->mode) || !later->belongs ||
            action_of_layer(later)->event->traits & IS_SMOOTHED || !earlier->belongs ||
            !tests_depth(script, action_of_layer(later)) ||
            action_of_layer(later)->placement != PLACED_BY_DEPTH ||
            abs((int)later->hit->depth - (int)earlier->hit->depth) > WIDEST_TIE)
            continue;
        vec4s if_later_wins = later->fate == FATE_DRAWN
                                  ? later->after
                                  : layer_apply(script, later, later->before).color;
        if (shown_difference(script, later->before, if_later_wins) < VISIBLE_ERROR ||
            is_behind(trace, later, earlier) || is_behind(trace, earlier, later))
            continue;
        if (action_of_layer(later) != action_of_layer(earlier)) /* an offset would move both */
            blame->culprit = action_of_layer(meant_to_win(earlier, later));
        blame->mark = later->fate == FATE_DRAWN ? LATER_WON : EARLIER_WON;
        blame->amount = abs(later->distance - earlier->distance) +
                        max_int(depth_tolerance(trace, later), depth_tolerance(trace, earlier));
        return true;
    }
    return false;
}

static bool is_deep_inside(const uint8_t *here, int width)
{
    for (int step = -REACH; step <= REACH; step++)
        if (!here[step] || !here[step * width])
            return false;
    return true;
}

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    const uint8_t *marks = evidence->tally->marks;
    int width = evidence->script->pass->width, inside = 0, edge = 0;
    for (int i = REACH * width; marks && i < script_pixels(evidence->script) - REACH * width; i++) {
        const uint8_t *here = &marks[i];
        if (!*here || !is_deep_inside(here, width))
            continue;
        inside++;
        edge += *here != here[1] || *here != here[width];
    }
    conclusion->pixels = edge < LEAST_EDGE ? 0 : conclusion->pixels;
    conclusion->level = edge < LEAST_EDGE                       ? LEVEL_NONE
                        : can_be_seen(evidence->script, inside) ? LEVEL_FINDING
                                                                : LEVEL_NOTE;
}

/* The culprit is moved towards the eye, until it is clearly in front everywhere. */
static void mend(Script *script, Action *action, int largest_gap)
{
    int offset = least_tie(script->pass);
    while (offset <= largest_gap)
        offset *= 2;
    action->depth_offset = 2 * offset;
}

const Rule z_fighting_rule = {
    .kind = "z-fighting",
    .level = LEVEL_FINDING,
    .text = "Two surfaces are closer in depth than the test can tell, so they win by turns. A near "
            "plane that is farther from the eye makes this less likely.",
    .symptom = "surfaces-flicker-through-each-other",
    .lesson = "depth",
    .watches = watches,
    .notices = notices,
    .concludes = concludes,
    .remedy = {.step = "polygon-offset", .mend = mend},
};
