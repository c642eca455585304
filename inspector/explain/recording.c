#include "inspector/explain/recording.h"

#include "inspector/capture/capture_file.h"
#include "inspector/simulate/display.h"
#include "inspector/simulate/names.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static void forget_change(Recording *recording)
{
    inquiry_free(&recording->changed);
    for (int i = 0; i < arrlen(recording->changed_scripts); i++)
        script_free(&recording->changed_scripts[i]);
    arrfree(recording->changed_scripts);
}

static void begin_inquiry(Recording *recording)
{
    forget_change(recording);
    inquiry_free(&recording->as_drawn);
    recording->as_drawn = (Inquiry){.scripts = recording->simulation.scripts,
                                    .screen = recording->simulation.screen,
                                    .tries_fixes = true};
}

Recording *recording_open(Bytes file, Message *error)
{
    Recording *recording = allocate(1, sizeof *recording);
    if (!capture_decode(file, &recording->capture, error)) {
        free(recording);
        return NULL;
    }
    simulation_start(&recording->simulation, &recording->capture);
    begin_inquiry(recording);
    return recording;
}

void recording_free(Recording *recording)
{
    if (!recording)
        return;
    forget_change(recording);
    inquiry_free(&recording->as_drawn);
    simulation_free(&recording->simulation);
    capture_free(&recording->capture);
    free(recording);
}

void recording_set_page(Recording *recording, const Picture *page)
{
    const Picture *own =
        colors_exist(recording->capture.page.colors) ? &recording->capture.page : NULL;
    Script *screen = &recording->simulation.scripts[recording->simulation.screen];
    page = page ? page : own;
    if (page == screen->display.page || screen->pass->traits & IS_OFFSCREEN)
        return;
    screen->display.page = page;
    begin_inquiry(recording);
}

static bool stops_early(const Recording *recording, WhatIf what_if)
{
    for (int i = 0; i < arrlen(recording->simulation.scripts); i++)
        FOR_EACH_ACTION (action, &recording->simulation.scripts[i])
            if (action->event->draw > what_if.draw_limit)
                return true;
    return false;
}

static bool changes_frame(const Recording *recording, WhatIf what_if)
{
    return what_if.blend || what_if.depth_test || what_if.depth_write || what_if.sort ||
           what_if.fix || stops_early(recording, what_if);
}

static void apply_fixes(const Inquiry *as_drawn, int index, Script *script)
{
    for (int fix = 1; fix <= arrlen(as_drawn->fixes); fix++)
        for (int i = 0; i < arrlen(as_drawn->results); i++)
            if (as_drawn->results[i].fix == fix && as_drawn->results[i].script == index) {
                changes_apply(as_drawn->fixes[fix - 1].changes, script);
                break;
            }
}

static bool plays_the_same(const Script *a, const Script *b)
{
    if (arrlen(a->actions) != arrlen(b->actions) || a->has_depth != b->has_depth ||
        a->next_clear_is_blocked != b->next_clear_is_blocked)
        return false;
    for (int i = 0; i < arrlen(a->actions); i++)
        if (a->actions[i].index != b->actions[i].index ||
            actions_differ(&a->actions[i], &b->actions[i]))
            return false;
    return true;
}

static Script change_script(const Recording *recording, WhatIf what_if, int index)
{
    const Simulation *simulation = &recording->simulation;
    const Script *original = &simulation->scripts[index];
    const uint8_t *doubts = recording->as_drawn.surveys[index].doubts;
    Script script = script_copy(original);
    if (!doubts)
        return script;
    if (what_if.fix)
        apply_fixes(&recording->as_drawn, index, &script);

    /* The passes that only bring the scene to the screen are not stopped, or nothing would be seen.
     */
    bool brings_scene = false;
    FOR_EACH_ACTION (action, original)
        brings_scene |=
            index > simulation->scene && action->summary.pixels >= 0.99 * script_pixels(original);
    what_if.draw_limit = brings_scene ? INT32_MAX : what_if.draw_limit;
    what_if_apply(what_if, &script);
    script.doubts = plays_the_same(&script, original) ? NULL : doubts;
    return script;
}

Inquiry *recording_inquiry(Recording *recording, WhatIf what_if)
{
    if (!changes_frame(recording, what_if))
        return &recording->as_drawn;
    if (recording->changed_scripts && what_if_equal(what_if, recording->what_if))
        return &recording->changed;
    inquiry_advance(&recording->as_drawn, what_if.fix ? INQUIRY_DONE : CONCLUDING, NULL, NULL);
    forget_change(recording);
    recording->what_if = what_if;
    for (int i = 0; i < arrlen(recording->simulation.scripts); i++)
        arrput(recording->changed_scripts, change_script(recording, what_if, i));
    recording->changed = (Inquiry){.scripts = recording->changed_scripts,
                                   .screen = recording->simulation.screen,
                                   .as_drawn = &recording->as_drawn,
                                   .is_stopped = stops_early(recording, what_if)};
    return &recording->changed;
}

int recording_pass(const Recording *recording, int number, bool to_look_into)
{
    if (number >= 1 && number <= arrlen(recording->simulation.scripts))
        return number - 1;
    return to_look_into ? recording->simulation.scene : recording->simulation.screen;
}

static void own_picture(const Script *script, Image *picture)
{
    const Pass *pass = script->pass;
    image_reshape(picture, pass->width, pass->height);
    for (int at = 0; at < script_pixels(script); at++) {
        vec4s color = {{0, 0, 0, 1}};
        if (colors_exist(pass->after.colors))
            color = picture_stretched_at(&pass->after, at % pass->width, at / pass->width,
                                         pass->width, pass->height);
        color.w = pass->color_bits[3] ? color.w : 1;
        picture->pixels[at] = processed_pixel(script, shown_pixel(script, color));
    }
}

static uint8_t moved(uint8_t value, uint8_t from, uint8_t to)
{
    return (uint8_t)max_int(0, min_int(value + to - from, UINT8_MAX));
}

static bool surfaces_fight(const Survey *survey, int at)
{
    const uint8_t *marks = survey->tallies[RULE_z_fighting].marks;
    return marks && marks[at];
}

/* In a fight of depths, GL and the simulation may have chosen different winners. */
static bool fight_is_settled(const Inquiry *changed, int index, int at)
{
    return surfaces_fight(&changed->as_drawn->surveys[index], at) &&
           !surfaces_fight(&changed->surveys[index], at);
}

/* Pixels that the change leaves alone keep the program's own colour, antialiasing and all. A change
 * in another pass is added to whatever the post-process made of the pixel, unless that was drawn
 * over. */
static void show_change(const Inquiry *changed, int index, bool is_own, Image *picture)
{
    enum { DRAWN_OVER_BEYOND = 64 };
    const Script *script = &changed->scripts[index];
    const Image *before = &changed->as_drawn->surveys[index].drawn,
                *after = &changed->surveys[index].drawn;
    for (int at = 0; at < picture->width * picture->height; at++) {
        int x = (2 * (at % picture->width) + 1) * before->width / (2 * picture->width);
        int y = (2 * (at / picture->width) + 1) * before->height / (2 * picture->height);
        Pixel old = processed_pixel(script, before->pixels[y * before->width + x]);
        Pixel new = processed_pixel(script, after->pixels[y * before->width + x]),
              *own = &picture->pixels[at];
        bool is_redrawn = is_own && (changed->is_stopped || fight_is_settled(changed, index, at));
        if (memcmp(&old, &new, sizeof old) == 0 && !is_redrawn)
            continue;
        if (is_own)
            *own = new;
        else if (pixel_difference(*own, old) <= DRAWN_OVER_BEYOND)
            *own = (Pixel){moved(own->r, old.r, new.r), moved(own->g, old.g, new.g),
                           moved(own->b, old.b, new.b),
                           script->display.page ? moved(own->a, old.a, new.a) : own->a};
    }
}

void recording_picture(Recording *recording, WhatIf what_if, int pass, bool over_page,
                       Image *picture)
{
    const Script *shown = &recording->simulation.scripts[pass];
    own_picture(shown, picture);
    Inquiry *inquiry = recording_inquiry(recording, what_if);
    if (inquiry->as_drawn) {
        inquiry_advance(inquiry, CONCLUDING, NULL, NULL);
        if (inquiry->scripts[pass].doubts)
            show_change(inquiry, pass, true, picture);
        int scene = recording->simulation.scene;
        if (pass == inquiry->screen && scene != pass && inquiry->scripts[scene].doubts)
            show_change(inquiry, scene, false, picture);
    }
    for (int at = 0; at < script_pixels(shown) && over_page; at++)
        picture->pixels[at] =
            pixel_over_page(shown, picture->pixels[at], at % picture->width, at / picture->width);
}

static Message comment_on(const CapturedCall *call, const Action *action)
{
    Message caller = call->stack && call->error ? innermost_caller(call->stack) : (Message){""};
    const char *parts[] = {action ? action->name : NULL, action ? action->origin : caller.text};
    Message comment = call->error ? enum_words('e', call->error) : (Message){""};
    for (int i = 0; i < COUNT(parts); i++)
        if (parts[i] && *parts[i])
            message_add(&comment, "%s%s", comment.text[0] ? ", " : "", parts[i]);
    return comment;
}

void recording_calls(const Recording *recording, WhatIf what_if, CallList *list)
{
    const Simulation *simulation = &recording->simulation;
    const Script *scene = &simulation->scripts[simulation->scene];
    const Action **by_draw = allocate(MAX_CAPTURE_DRAWS + 1, sizeof *by_draw);
    for (int i = 0; i < arrlen(simulation->scripts); i++)
        FOR_EACH_ACTION (action, &simulation->scripts[i])
            by_draw[action->event->draw] = is_draw(action) ? action : NULL;

    calls_free(list);
    Script changed = script_copy(scene);
    what_if_apply(what_if, &changed);
    int first_glass = INT32_MAX, last_glass = -1, draws = 0;
    FOR_EACH_ACTION (action, &changed) {
        first_glass = action->is_glass ? min_int(first_glass, action->event->draw) : first_glass;
        last_glass = action->is_glass ? max_int(last_glass, action->event->draw) : last_glass;
        calls_note_blend(list, &action->blend);
    }
    script_free(&changed);

    for (int i = 0; i < arrlen(recording->capture.calls); i++) {
        const CapturedCall *call = &recording->capture.calls[i];
        draws = max_int(draws, call->draw);
        CallLine line = {.draw = call->draw,
                         .skipped = draws > 0 && draws - (call->draw != 0) >= what_if.draw_limit};
        if (call->draw == first_glass)
            what_if_calls(what_if, scene, false, list);
        CallId id = call_named(message("%.*s", (int)strcspn(call->text, "\t"), call->text).text);
        if (calls_want(list, id, call->draw, line.skipped) || call->error)
            calls_add(list, line, call->text, comment_on(call, by_draw[call->draw]).text);
        if (call->draw == last_glass) {
            calls_finish(list);
            what_if_calls(what_if, scene, true, list);
        }
    }
    calls_finish(list);
    free(by_draw);
}
