#include "inspector/simulate/simulation.h"

#include "inspector/simulate/display.h"
#include "inspector/simulate/intent.h"
#include "inspector/simulate/names.h"
#include "inspector/simulate/trace.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>

/* Joining passes */

static bool shares_a_buffer(const Pass *a, const Pass *b)
{
    return (a->color_buffer && a->color_buffer == b->color_buffer) ||
           (a->depth_buffer && a->depth_buffer == b->depth_buffer) ||
           (a->stencil_buffer && a->stencil_buffer == b->stencil_buffer);
}

static bool same_size(const Pass *a, const Pass *b)
{
    return a->width == b->width && a->height == b->height;
}

static bool can_be_played(const Pass *pass)
{
    for (int i = 0; i < arrlen(pass->events); i++)
        if (pass->events[i].kind == EVENT_COPY || pass->events[i].unread == UNREAD_PREPARES)
            return false;
    return true;
}

static bool has_draws(const Pass *pass)
{
    for (int i = 0; i < arrlen(pass->events); i++)
        if (pass->events[i].kind == EVENT_DRAW)
            return true;
    return false;
}

/* Whether it wipes out the earlier picture, which another pass may have used by then. */
static bool starts_afresh(const Pass *pass)
{
    for (int i = 0; i < arrlen(pass->events); i++) {
        const Event *event = &pass->events[i];
        if (clears_all(pass, event, GL_COLOR_BUFFER_BIT))
            return true;
        if (event->kind == EVENT_DRAW) {
            Summary summary = summarise(event);
            return summary.pixels >= 0.95 * pass->width * pass->height && summary.flat >= 0.9f &&
                   summary.see_through < 0.5f;
        }
    }
    return false;
}

static bool continues(const Pass *later, const Pass *earlier)
{
    return later->color_buffer == earlier->color_buffer &&
           later->depth_buffer == earlier->depth_buffer &&
           later->stencil_buffer == earlier->stencil_buffer && same_size(later, earlier) &&
           can_be_played(later) && can_be_played(earlier) &&
           !(has_draws(earlier) && starts_afresh(later));
}

static void append_pass(Pass *to, Pass *later)
{
    for (int i = 0; i < arrlen(later->events); i++)
        arrput(to->events, later->events[i]);
    arrfree(later->events);
    colors_free(&later->before.colors);
    colors_free(&to->after.colors);
    to->after = later->after;
    to->traits |= later->traits & NEXT_CLEAR_BLOCKED;
}

/* Such a copy must get the depths as they were then, without those of later draws. */
static bool depth_is_copied_later(const Pass *passes, int index)
{
    for (int later = index + 1; later < arrlen(passes); later++) {
        int source = passes[later].events ? passes[later].events->source_depth : 0;
        if (source &&
            (source == passes[index].depth_buffer || source == passes[index].stencil_buffer))
            return true;
    }
    return false;
}

/* A joined pass takes the later one's place, so that the screen's comes after what it shows. */
static void join_passes(Capture *capture)
{
    Pass *joined = NULL;
    for (int i = 0; i < arrlen(capture->passes); i++) {
        Pass pass = capture->passes[i];
        int earlier = (int)arrlen(joined) - 1;
        while (earlier >= 0 && !shares_a_buffer(&joined[earlier], &pass))
            earlier--;
        if (earlier >= 0 && continues(&pass, &joined[earlier]) &&
            !depth_is_copied_later(joined, earlier)) {
            append_pass(&joined[earlier], &pass);
            pass = joined[earlier];
            arrdel(joined, earlier);
        }
        arrput(joined, pass);
    }
    arrfree(capture->passes);
    capture->passes = joined;
}

/* Depth and stencil from earlier passes */

static int buffer_of(const Pass *pass, GLbitfield which)
{
    return which == GL_DEPTH_BUFFER_BIT ? pass->depth_buffer : pass->stencil_buffer;
}

/* Whether a draw tests the buffer before the pass has cleared it. */
static bool needs_earlier(const Script *script, GLbitfield which)
{
    FOR_EACH_ACTION (action, script) {
        const Event *event = action->event;
        bool unmasked = which == GL_DEPTH_BUFFER_BIT
                            ? action->depth.write
                            : (event->stencil.faces[0].write_mask & UINT8_MAX) == UINT8_MAX;
        if (clears_all(script->pass, event, which) && unmasked)
            return false;
        if (event->counts &&
            (which == GL_DEPTH_BUFFER_BIT ? action->depth.test : event->stencil.test))
            return true;
    }
    return false;
}

/* The last script before this one that wrote the buffer. Copies are followed to their source. */
static Script *last_writer(Script *first, Script *script, GLbitfield which)
{
    int buffer = buffer_of(script->pass, which);
    for (Script *earlier = script; buffer && earlier > first;) {
        earlier--;
        const Pass *pass = earlier->pass;
        /* A copy names only its source's depth buffer, which a stencil is packed with. */
        if (buffer_of(pass, which) != buffer || !pass->events)
            continue;
        if (pass->events->kind != EVENT_COPY)
            return same_size(pass, script->pass) ? earlier : NULL;
        if (pass->events->buffers & which)
            buffer = pass->events->source_depth;
    }
    return NULL;
}

static void inherit(Script *first, Script *script, GLbitfield which)
{
    bool of_depth = which == GL_DEPTH_BUFFER_BIT;
    Script *writer = last_writer(first, script, which);
    if (!writer || (of_depth ? script->first_depths != NULL : script->first_stencils != NULL))
        return;
    bool writer_clears = false;
    FOR_EACH_ACTION (action, writer) {
        writer_clears |=
            clears_all(writer->pass, action->event, which) && of_depth && action->depth.write;
        if (action->event->unread != WAS_READ &&
            (of_depth ? writes_depth(writer, action) : action->event->stencil.test))
            script->unread_before = action->event;
    }
    if (!writer_clears) /* it may only have handed on what it was given */
        inherit(first, writer, which);
    script->unread_before = script->unread_before ? script->unread_before : writer->unread_before;

    size_t pixels = (size_t)script_pixels(script);
    if (of_depth)
        script->first_depths = allocate(pixels, sizeof *script->first_depths);
    else
        script->first_stencils = allocate(pixels, sizeof *script->first_stencils);
    Trace trace = {.rows.script = writer};
    for (size_t i = 0; i < pixels; i++) {
        trace_pixel(&trace, (int)(i % (size_t)script->pass->width),
                    (int)(i / (size_t)script->pass->width));
        if (of_depth)
            script->first_depths[i] = trace.depth;
        else
            script->first_stencils[i] = trace.stencil;
    }
    trace_free(&trace);
    if (of_depth && script_has_fragments(writer))
        script->depth_is_reversed = writer->depth_is_reversed;
}

static void note_texels(Script *scripts, const Capture *capture)
{
    TexelFacts *known = NULL;
    for (int i = 0; i < arrlen(capture->textures); i++)
        arrput(known, texel_facts(&capture->textures[i]));
    for (int i = 0; i < arrlen(scripts) && known; i++)
        FOR_EACH_ACTION (action, &scripts[i])
            for (int k = 0; texture_of(&scripts[i], action, k); k++) {
                TexelFacts facts = known[action->event->textures[k] - 1];
                action->texels.is_premultiplied |= facts.is_premultiplied;
                action->texels.is_straight |= facts.is_straight;
                action->texels.has_black_edge |= facts.has_black_edge;
                action->texels.brightness = glm_max(action->texels.brightness, facts.brightness);
            }
    arrfree(known);
}

/* The screen and the scene */

static int find_screen(const Capture *capture)
{
    int last = (int)arrlen(capture->passes) - 1;
    for (int offscreen = 0; offscreen <= 1; offscreen++)
        for (int i = last; i >= 0; i--) {
            const Pass *pass = &capture->passes[i];
            bool is_used = pass->events && colors_exist(pass->after.colors);
            if (is_used && (offscreen || !(pass->traits & IS_OFFSCREEN)))
                return i;
        }
    return last;
}

static int likeness_to_scene(const Script *script)
{
    int score = 0;
    FOR_EACH_ACTION (action, script) {
        bool is_copy =
            action->summary.flat >= 0.9f && action->summary.pixels >= 0.99 * script_pixels(script);
        if (action->summary.pixels > 0 && !is_copy)
            score += action->placement == PLACED_AS_DRAWN ? 1 : action->is_glass ? 16 : 8;
    }
    return script->display.fills_screen ? score : -1;
}

void simulation_start(Simulation *simulation, Capture *capture)
{
    join_passes(capture);
    int count = (int)arrlen(capture->passes), screen = find_screen(capture);
    Script *scripts = NULL;
    for (int i = 0; i < count; i++) {
        arrput(scripts, script_of_pass(capture, &capture->passes[i]));
        scripts[i].number = i + 1;
    }
    *simulation = (Simulation){.scripts = scripts, .screen = screen, .scene = screen};
    if (!scripts)
        return;
    note_texels(scripts, capture);
    scripts[screen].display.fills_screen = true;
    if (colors_exist(capture->page.colors) && !(scripts[screen].pass->traits & IS_OFFSCREEN))
        scripts[screen].display.page = &capture->page;

    for (Script *script = scripts; script < scripts + count; script++) {
        static const GLbitfield shared[] = {GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT};
        for (int i = 0; i < COUNT(shared); i++)
            if (needs_earlier(script, shared[i]))
                inherit(scripts, script, shared[i]);
        if (script != &scripts[screen] && script_has_fragments(script))
            find_display(script, &scripts[screen]);
        find_intents(script);
        name_actions(script, &simulation->texts);
    }
    for (int i = count - 1; i >= 0; i--)
        if (likeness_to_scene(&scripts[i]) > likeness_to_scene(&scripts[simulation->scene]))
            simulation->scene = i;
}

void simulation_free(Simulation *simulation)
{
    for (int i = 0; i < arrlen(simulation->scripts); i++) {
        free(simulation->scripts[i].first_depths);
        free(simulation->scripts[i].first_stencils);
        script_free(&simulation->scripts[i]);
    }
    for (int i = 0; i < arrlen(simulation->texts); i++)
        free(simulation->texts[i]);
    arrfree(simulation->texts);
    arrfree(simulation->scripts);
    *simulation = (Simulation){0};
}
