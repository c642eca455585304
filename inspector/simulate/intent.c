#include "inspector/simulate/intent.h"

#include <stb_ds.h>
#include <string.h>

const Texture *texture_of(const Script *script, const Action *action, int k)
{
    int number = k < MAX_DRAW_TEXTURES ? action->event->textures[k] : 0;
    return number > 0 && number <= arrlen(script->capture->textures)
               ? &script->capture->textures[number - 1]
               : NULL;
}

bool reads_a_target(const Script *script, const Action *action)
{
    for (int k = 0; texture_of(script, action, k); k++)
        if (texture_of(script, action, k)->buffer)
            return true;
    return false;
}

bool is_dimmed_by_opacity(const Action *action)
{
    float opacity = action->summary.most_alpha;
    if (action->texels.is_straight || action->texels.brightness < 0.1f || opacity < 0.1f ||
        opacity > 0.9f)
        return false;
    return fabsf(action->summary.brightness_per_alpha / action->texels.brightness - 1) < 0.08f;
}

bool are_one_object(const Action *a, const Action *b)
{
    const Event *first = a->event, *second = b->event;
    Rect both = rect_union(first->box, second->box),
         common = rect_intersection(first->box, second->box);
    bool cover_the_same = common.width * common.height >= 0.9 * both.width * both.height;
    bool of_other_sides = a->summary.mostly_back != b->summary.mostly_back ||
                          (first->object && first->object == second->object);
    return first->draw == second->draw ||
           (abs(first->draw - second->draw) == 1 && first->state.cull && second->state.cull &&
            cover_the_same && of_other_sides);
}

static bool is_flat(const Action *action)
{
    return action->summary.flat >= 0.9f;
}

static bool covers_share(const Script *script, const Action *action, double share)
{
    return action->summary.pixels >= share * script_pixels(script);
}

/* Whether its author blends the same picture elsewhere, and so knows how to. */
static bool is_blended_elsewhere(const Script *script, int texture)
{
    FOR_EACH_ACTION (other, script)
        if (other->event->state.blend.enabled && other->event->textures[0] == texture)
            return true;
    return false;
}

bool is_cleared_opaque(const Script *script)
{
    FOR_EACH_ACTION (action, script)
        if (clears_all(script->pass, action->event, GL_COLOR_BUFFER_BIT))
            return action->event->state.clear_color.w >= 1;
    return false;
}

bool wants_blending(const Script *script, const Action *action)
{
    const Summary *summary = &action->summary;
    const Event *event = action->event;
    if (!blend_replaces(&action->blend) || summary->opaque > 0.95f ||
        summary->most_alpha <= CLEAR_ALPHA || event->traits & USES_COVERAGE)
        return false;
    if (action->forces_alpha)
        return true;

    /* A shader that discards has dealt with its alpha. In other targets, and in copies of them,
     * alpha is often other data. */
    bool reads_upload = false;
    for (int k = 0; texture_of(script, action, k); k++)
        reads_upload |= colors_exist(texture_of(script, action, k)->texels.colors);
    bool is_backdrop = is_flat(action) && covers_share(script, action, 0.99);
    if (event->traits & MAY_DISCARD || !script->display.fills_screen ||
        script->pass->traits & HAS_MORE_COLORS || is_backdrop || reads_a_target(script, action))
        return false;

    /* Lighting often scales alpha by accident, but it makes neither of these. */
    bool is_chosen = summary->most_alpha - summary->least_alpha < 0.01f &&
                     summary->most_alpha < 0.95f &&
                     fabsf(brightest(summary->mean_color) - summary->most_alpha) > 0.005f;
    bool has_shape = reads_upload && summary->clear > 0.03f && summary->most_alpha > 0.3f &&
                     !is_blended_elsewhere(script, event->textures[0]);

    /* On a canvas that is clear on purpose, alpha is there for the page. */
    bool suits_page = summary->brighter_than_alpha < 0.05f || script->capture->alpha_is_straight;
    bool is_for_page = script->display.page && script->pass->color_bits[3] > 0 &&
                       !is_cleared_opaque(script) && suits_page;
    return (is_chosen && !is_for_page) || has_shape;
}

/* From far away it is nearly all rim, but then a high cutoff still tells. */
static bool is_cut_out(const Action *action)
{
    const Summary *summary = &action->summary;
    bool is_mostly_opaque = summary->opaque >= 0.4f && summary->least_alpha > 2 * CLEAR_ALPHA;
    bool has_high_cutoff = summary->least_alpha >= 0.25f && summary->most_alpha >= 0.9f;
    bool discards = action->event->traits & MAY_DISCARD && (is_mostly_opaque || has_high_cutoff);
    bool has_smooth_edges = action->event->traits & IS_SMOOTHED;
    return action->depth.test && action->depth.write && (discards || has_smooth_edges);
}

static bool heeds_depth(const Action *action)
{
    return action->depth.test && action->depth.func != GL_ALWAYS;
}

static bool nearer_wins(const Script *script, GLenum func)
{
    return script->depth_is_reversed ? func == GL_GREATER || func == GL_GEQUAL
                                     : func == GL_LESS || func == GL_LEQUAL;
}

static bool blends_by_destination_alpha(const Blend *blend)
{
    const GLenum factors[] = {blend->src_rgb, blend->dst_rgb};
    for (int i = 0; i < COUNT(factors) && blend->enabled; i++)
        if (factors[i] == GL_DST_ALPHA || factors[i] == GL_ONE_MINUS_DST_ALPHA ||
            factors[i] == GL_SRC_ALPHA_SATURATE)
            return true;
    return false;
}

/* A sky or a floor that leaves no depth, so that everything lands in front of it. */
static bool is_backdrop(const Script *script, const Action *action)
{
    Rect box = action->event->box, view = action->event->viewport;
    int edges = (box.x <= view.x) + (box.y <= view.y) + (box.x + box.width >= view.x + view.width) +
                (box.y + box.height >= view.y + view.height);
    bool is_large = edges >= 2 && action->summary.pixels >= 0.15 * view.width * view.height;
    return (is_large && !action->is_glass) ||
           object_fact(script->capture, action->event->object, "background").text[0] == '1';
}

/* The draws of a pass that write depth, and so make up its scene. */
typedef struct {
    int first_writer; /* its index; or -1 */
    bool any_test;
} Scene;

static bool is_placed_as_drawn(const Script *script, const Action *action, Scene scene)
{
    const Event *event = action->event;
    if (blends_by_destination_alpha(&action->blend)) /* it relies on the order, as "under" does */
        return true;
    if (heeds_depth(action)) {
        /* Other functions ask for what is hidden, or for what an earlier pass laid down. */
        bool is_special = !nearer_wins(script, action->depth.func) &&
                          (scene.first_writer >= 0 || script->first_depths);
        bool is_grid = event->traits & IS_SMOOTHED && event->mode != GL_POINTS;
        return is_special || (!action->depth.write && scene.first_writer >= 0 &&
                              (is_grid || is_backdrop(script, action)));
    }
    bool is_outline = event->stencil.test && script->pass->stencil_bits > 0 &&
                      event->stencil.faces[0].func != GL_ALWAYS;
    bool comes_first = action->index < scene.first_writer && !action->is_glass;
    bool is_marking = !has_faces(event->mode) && scene.any_test;
    bool is_sky = scene.first_writer < 0 && action->summary.layered == 0 &&
                  is_backdrop(script, action) && covers_share(script, action, 0.99);
    return is_flat(action) || is_outline || comes_first || is_marking || is_sky ||
           action->depth.test;
}

void find_intents(Script *script)
{
    Scene scene = {.first_writer = -1};
    FOR_EACH_ACTION (action, script) {
        if (action->summary.pixels == 0)
            continue;
        action->is_glass = blend_writes_color(&action->blend) &&
                           (action->summary.see_through > 0.01f || wants_blending(script, action));
        action->is_cut_out = script->capture->source != FROM_DEMO && is_cut_out(action);
        scene.any_test |= heeds_depth(action);
        if (scene.first_writer < 0 && action->depth.test && action->depth.write &&
            nearer_wins(script, action->depth.func))
            scene.first_writer = action->index;
    }

    /* A demo that is judged at all means its fragments to go far to near. */
    if (script->capture->source == FROM_DEMO)
        return;
    FOR_EACH_ACTION (action, script)
        if (action->summary.pixels > 0 && is_placed_as_drawn(script, action, scene))
            action->placement = PLACED_AS_DRAWN;
}
