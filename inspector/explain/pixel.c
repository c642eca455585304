#include "inspector/explain/pixel.h"

#include "inspector/explain/blend.h"
#include "load/allocate.h"

#include <stdlib.h>

/* No surface is so steep that depths farther apart than this tie. */
enum { WIDEST_TIE = 1 << 18, ORDERS_TRIED = 5000, LARGEST_TIE_SEARCH = 64 };

typedef struct Ranked {
    const Hit *hit;
    int distance, tolerance; /* the latter is 0 until it is needed */
} Ranked;

Playback playback_start(const Pass *pass, int x, int y)
{
    return (Playback){.color = pass->before.pixels ? pass->before.pixels[y * pass->width + x]
                                                   : (Pixel){0},
                      .depth = pass->traits & DEPTH_IS_REVERSED ? 0 : DEPTH_FAR};
}

static void apply_clear(Playback *playback, const Hit *hit)
{
    const GlState *state = &hit->event->state;
    if (hit->event->clears & GL_COLOR_BUFFER_BIT) {
        Blend masked = state->blend;
        masked.enabled = false;
        playback->color = blend_apply(&masked, hit->fragment.source, playback->color, NULL);
        playback->color_is_new |= blend_replaces(&masked);
    }
    if (hit->event->clears & GL_DEPTH_BUFFER_BIT && state->depth.write) {
        playback->depth = hit->fragment.depth;
        playback->depth_writer = NULL;
    }
    if (hit->event->clears & GL_DEPTH_BUFFER_BIT)
        playback->depth_is_stale = playback->depth_writer != NULL;
}

static bool tests_depth(const Pass *pass, const Hit *hit)
{
    return hit->event->state.depth.test && pass->depth_bits > 0;
}

static bool covers(const Hit *hit)
{
    return blend_covers(&hit->event->state.blend, hit->fragment.source.a);
}

bool playback_apply(Playback *playback, const Pass *pass, const Hit *hit)
{
    const GlState *state = &hit->event->state;
    if (hit->event->clears) {
        apply_clear(playback, hit);
        return true;
    }
    if (tests_depth(pass, hit) &&
        !depth_passes(state->depth.func, hit->fragment.depth, playback->depth, pass->depth_bits))
        return false;
    if (tests_depth(pass, hit) && state->depth.write) {
        /* After a pass that wrote only depth, it is still that one which hides things. */
        const Hit *writer = playback->depth_writer;
        if (!writer || playback->depth != hit->fragment.depth ||
            blend_writes_color(&writer->event->state.blend))
            playback->depth_writer = hit;
        playback->depth = hit->fragment.depth;
        playback->depth_is_stale = false;
    }
    playback->color = blend_apply(&state->blend, hit->fragment.source, playback->color, NULL);
    playback->color_is_new = playback->color_is_new || covers(hit);
    return true;
}

/* Two triangles in one plane, or two that meet at an outline, get depths a little apart, as the
 * rasteriser moves their corners to its grid: the more so the steeper they are. The slope comes
 * from the same draw's nearest depths on the neighbouring pixels. */

static int least_tolerance(const Pass *pass)
{
    return pass->depth_bits > 0 && pass->depth_bits < 20 ? 1 << (24 - pass->depth_bits) : 16;
}

static int tolerance_of(const Rows *rows, int x, const Hit *hit)
{
    int slopes[2] = {0};
    for (int side = 0; side < 4; side++) {
        int step = side % 2 * 2 - 1, axis = side / 2, count, nearest = DEPTH_FAR;
        const Hit *beside = hits_at(rows, axis ? x : x + step, axis ? step : 0, &count);
        for (int i = 0; i < count; i++)
            if (beside[i].event->draw == hit->event->draw)
                nearest =
                    min_int(nearest, abs((int)beside[i].fragment.depth - (int)hit->fragment.depth));
        slopes[axis] = nearest < DEPTH_FAR ? max_int(slopes[axis], nearest) : slopes[axis];
    }
    int unsure = (slopes[0] + slopes[1]) >> (max_int(4, min_int(rows->pass->subpixel_bits, 8)) - 2);
    return max_int(least_tolerance(rows->pass), min_int(unsure, WIDEST_TIE));
}

typedef struct {
    const Rows *rows;
    int x;
    bool heeds_slope;
} Place;

static bool is_behind(const Place *place, Ranked *a, Ranked *b)
{
    int gap = a->distance - b->distance;
    if (gap <= least_tolerance(place->rows->pass))
        return false;
    if (gap > WIDEST_TIE || !place->heeds_slope)
        return true;
    for (int i = 0; i < 2; i++) {
        Ranked *one = i ? a : b;
        one->tolerance =
            one->tolerance ? one->tolerance : tolerance_of(place->rows, place->x, one->hit);
    }
    return gap > max_int(a->tolerance, b->tolerance);
}

static Ranked rank(const Pass *pass, const Hit *hit)
{
    return (Ranked){hit, distance_of(pass, hit->fragment), 0};
}

static bool ties(const Place *place, Ranked a, Ranked b)
{
    return !is_behind(place, &a, &b) && !is_behind(place, &b, &a);
}

/* Far to near, with ties in draw order. */
static void sort(const Place *place, Ranked *list, int count)
{
    for (int i = 1; i < count; i++) {
        Ranked moving = list[i];
        int at = i;
        for (; at > 0 && is_behind(place, &moving, &list[at - 1]); at--)
            list[at] = list[at - 1];
        list[at] = moving;
    }
}

static Pixel blend_all(const Ranked *list, int count, Pixel color)
{
    for (int i = 0; i < count; i++)
        color = blend_apply(&list[i].hit->event->state.blend, list[i].hit->fragment.source, color,
                            NULL);
    return color;
}

/* Whether the fragments give this colour in some order that only swaps tied ones. */
static bool some_order_gives(const Place *place, Ranked *list, int count, Pixel color, Pixel wanted,
                             int *tries)
{
    if (count == 0)
        return pixel_difference(color, wanted) <= WRONG_BEYOND;
    for (int next = 0; next < count && --*tries > 0; next++) {
        bool may_come = true;
        for (int i = 0; i < next && may_come; i++)
            may_come = !is_behind(place, &list[i], &list[next]);
        if (!may_come)
            break;
        Ranked rest[LARGEST_TIE_SEARCH];
        for (int i = 0; i < count - 1; i++)
            rest[i] = list[i + (i >= next)];
        if (some_order_gives(place, rest, count - 1, blend_all(list + next, 1, color), wanted,
                             tries))
            return true;
    }
    return false;
}

/* The fragments since the last clear, and the colour under them. */
typedef struct {
    Ranked *list;
    int count;
    Pixel under;
} Stack;

static bool tie_excuses(const Place *place, Stack stack, Pixel shown)
{
    /* What lies deep under many layers cannot matter. */
    int hidden = max_int(0, stack.count - LARGEST_TIE_SEARCH), tries = ORDERS_TRIED;
    bool any_tie = false;
    for (int i = hidden + 1; i < stack.count && !any_tie; i++)
        any_tie = !is_behind(place, &stack.list[i - 1], &stack.list[i]);
    return any_tie && some_order_gives(place, stack.list + hidden, stack.count - hidden,
                                       blend_all(stack.list, hidden, stack.under), shown, &tries);
}

static void blame(Judgement *judgement, Cause cause, const Hit *hit)
{
    if (cause < judgement->cause) {
        judgement->cause = cause;
        judgement->culprit = hit->event;
    }
}

static void note_fight(const Place *place, const Hit *earlier, const Hit *later, bool passed,
                       Judgement *judgement)
{
    const Pass *pass = place->rows->pass;
    if (pixel_difference(earlier->fragment.source, later->fragment.source) > 8 &&
        blend_writes_color(&earlier->event->state.blend) &&
        ties(place, rank(pass, earlier), rank(pass, later))) {
        judgement->fight = passed ? LATER_WON : EARLIER_WON;
        judgement->fighter = later->event;
    }
}

/* Plays the hits, and stacks up those that belong in the exact picture. A clear or a backdrop ends
 * a stack: what follows is not sorted behind it. */
static Stack play(Judge *judge, const Place *place, Judgement *judgement)
{
    const Pass *pass = place->rows->pass;
    int count;
    const Hit *hits = hits_at(place->rows, place->x, 0, &count);
    if (count > judge->room)
        judge->ranked = reallocate(judge->ranked, judge->room = 2 * count, sizeof(Ranked));
    Playback *drawn = &judgement->drawn;
    *drawn = playback_start(pass, place->x, place->rows->rows[1].y);
    Stack stack = {judge->ranked, 0, drawn->color};

    for (int i = 0; i < count; i++) {
        const Hit *hit = &hits[i], *writer = drawn->depth_writer;
        Pixel before = drawn->color;
        bool passed = playback_apply(drawn, pass, hit);
        if (hit->event->clears || hit->event->traits & IS_BACKDROP) {
            sort(place, stack.list, stack.count);
            Playback exact = {.color = blend_all(stack.list, stack.count, stack.under)};
            if (pixel_difference(before, exact.color) > WRONG_BEYOND &&
                tie_excuses(place, stack, before))
                exact.color = before;
            if (hit->event->clears)
                apply_clear(&exact, hit);
            stack = (Stack){judge->ranked, 0, hit->event->clears ? exact.color : drawn->color};
            judgement->layers = hit->event->clears & GL_COLOR_BUFFER_BIT ? 0 : judgement->layers;
            judgement->changed |= !hit->event->clears;
            continue;
        }
        judgement->layers++;
        judgement->changed |= pixel_difference(before, drawn->color) > 0;
        judgement->alpha_lowered |= hit->event->state.blend.enabled && drawn->color.a < before.a &&
                                    stack.under.a == UINT8_MAX;
        if (writer && tests_depth(pass, hit))
            note_fight(place, writer, hit, passed, judgement);
        if (!passed && drawn->depth_is_stale)
            blame(judgement, CAUSE_MASK_LEFT_OFF, hit);
        /* A draw that writes only depth is there to hide things. */
        if (passed || !writer || blend_writes_color(&writer->event->state.blend))
            stack.list[stack.count++] = rank(pass, hit);
    }
    return stack;
}

static void diagnose(const Place *place, Judgement *judgement)
{
    const Pass *pass = place->rows->pass;
    int count, front_solid = INT32_MAX; /* nothing behind that belongs in the picture */
    const Hit *hits = hits_at(place->rows, place->x, 0, &count);
    for (int i = 0; i < count; i++)
        if (hits[i].event->clears || hits[i].event->traits & IS_BACKDROP)
            front_solid = INT32_MAX;
        else if (covers(&hits[i]))
            front_solid = min_int(front_solid, distance_of(pass, hits[i].fragment));

    Playback playback = playback_start(pass, place->x, place->rows->rows[1].y);
    bool mask_left_off = false;      /* then the solids leave no depth either */
    Ranked solid = {0}, glass = {0}; /* the nearest of each so far */
    for (const Hit *hit = hits; hit < hits + count; hit++) {
        Ranked ranked = rank(pass, hit);
        const Hit *writer = playback.depth_writer;
        bool passed = playback_apply(&playback, pass, hit);
        if (hit->event->clears & GL_DEPTH_BUFFER_BIT)
            mask_left_off = !hit->event->state.depth.write;
        if (hit->event->clears || hit->event->traits & IS_BACKDROP) {
            solid = glass = (Ranked){0};
        } else if (!passed) {
            if (!writer && !judgement->culprit)
                judgement->culprit = hit->event; /* it lost to the clear */
            if (writer && !covers(writer) && blend_writes_color(&writer->event->state.blend) &&
                ranked.distance >= distance_of(pass, writer->fragment) &&
                ranked.distance <= front_solid)
                blame(judgement, CAUSE_HIDDEN_BY_GLASS, writer);
        } else if (blend_writes_color(&hit->event->state.blend)) {
            if (covers(hit) && ranked.distance == front_solid &&
                judgement->cause >= CAUSE_OVER_SOLID)
                judgement->cause = CAUSE_OTHER; /* it paints over the earlier mistakes */
            if (solid.hit && is_behind(place, &ranked, &solid))
                blame(judgement,
                      mask_left_off && tests_depth(pass, solid.hit) &&
                              !solid.hit->event->state.depth.write
                          ? CAUSE_MASK_LEFT_OFF
                          : CAUSE_OVER_SOLID,
                      tests_depth(pass, hit) ? solid.hit : hit);
            else if (glass.hit && is_behind(place, &ranked, &glass))
                blame(judgement, CAUSE_OUT_OF_ORDER, hit);
            Ranked *nearest = covers(hit) ? &solid : &glass;
            if (!nearest->hit || ranked.distance < nearest->distance)
                *nearest = ranked;
        }
    }
}

Judgement judge_pixel(Judge *judge, const Subject *subject, int x)
{
    Judgement judgement = {.cause = CAUSE_OTHER};
    Place place = {&judge->rows, x, true};
    Stack stack = play(judge, &place, &judgement);
    int at = judge->rows.rows[1].y * subject->pass->width + x;
    Pixel shown = subject->stands_in ? subject->own->pixels[at] : judgement.drawn.color;

    /* Most pixels are right without a look at the slopes. */
    place.heeds_slope = false;
    sort(&place, stack.list, stack.count);
    judgement.exact = blend_all(stack.list, stack.count, stack.under);
    place.heeds_slope = true;
    if (pixel_difference(shown, judgement.exact) > WRONG_BEYOND) {
        stack = play(judge, &place, &(Judgement){0});
        sort(&place, stack.list, stack.count);
        judgement.exact = blend_all(stack.list, stack.count, stack.under);
    }
    judgement.error = pixel_difference(shown, judgement.exact);

    /* A GPU rounds each layer in its own way. */
    Pixel rebuilt = subject->rebuilt ? subject->rebuilt->pixels[at] : shown;
    if (subject->unjudged || (subject->own && pixel_difference(subject->own->pixels[at], rebuilt) >
                                                  WRONG_BEYOND + judgement.layers / 4))
        judgement.standing = PIXEL_UNEXPLAINED;
    else if (judgement.error > WRONG_BEYOND)
        judgement.standing = tie_excuses(&place, stack, shown) ? PIXEL_TIED : PIXEL_WRONG;
    if (judgement.standing == PIXEL_WRONG && !subject->stands_in)
        diagnose(&place, &judgement);
    if (subject->stands_in)
        judgement.cause = CAUSE_OTHER;
    return judgement;
}

void judge_free(Judge *judge)
{
    rows_free(&judge->rows);
    free(judge->ranked);
    *judge = (Judge){0};
}

void pass_rebuild(const Pass *pass, Image *picture)
{
    Rows rows = {.pass = pass};
    image_reshape(picture, pass->width, pass->height);
    for (int y = 0; y < pass->height; y++) {
        rows_go_to(&rows, y);
        for (int x = 0, count; x < pass->width; x++) {
            const Hit *hits = hits_at(&rows, x, 0, &count);
            Playback playback = playback_start(pass, x, y);
            for (int i = 0; i < count; i++)
                playback_apply(&playback, pass, &hits[i]);
            picture->pixels[y * pass->width + x] = playback.color;
        }
    }
    rows_free(&rows);
}
