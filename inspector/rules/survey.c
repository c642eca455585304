#include "inspector/rules/survey.h"

#include "inspector/simulate/display.h"
#include "inspector/simulate/tests.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

/* A white sprite on white is drawn well, though only a dark fringe would make it show. */
static bool is_bright_sprite(const Layer *layer)
{
    const Action *action = action_of_layer(layer);
    return action->blend.enabled && action->summary.clear > 0 && action->summary.opaque > 0 &&
           layer->hit->source.w >= 1 && brightest(layer->hit->source) > 0.5f;
}

static bool changes_pixel(const Trace *trace)
{
    /* With no clear, the last frame may have left the very same picture. */
    bool may_repeat =
        trace->since_clear == 0 && colors_exist(trace_script(trace)->pass->before.colors);
    for (int i = trace->count - 1; i >= trace->since_clear; i--) {
        const Layer *layer = &trace->layers[i];
        if (layer_paints(layer) &&
            (may_repeat || is_bright_sprite(layer) || !glms_vec4_eqv(layer->before, layer->after)))
            return true;
    }
    return false;
}

static int count_layers(const Trace *trace)
{
    int layers = 0;
    for (int i = trace->since_clear; i < trace->count; i++)
        layers += trace->layers[i].fate != FATE_CLEARED;
    return layers;
}

static void count_doubt(Survey *survey, const Trace *trace)
{
    survey->totals.unjudged_pixels++;
    survey->doubt_counts[trace->doubt]++;
    for (int i = 0; i < trace->count; i++)
        if (trace->layers[i].fate == FATE_NOT_KEPT)
            survey->too_deep = action_of_layer(&trace->layers[i])->event;
}

static void record(Survey *survey, const Trace *trace)
{
    const Script *script = trace_script(trace);
    Totals *totals = &survey->totals;
    int layers = count_layers(trace), at = trace->y * script->pass->width + trace->x;
    totals->max_layers = max_int(totals->max_layers, layers);
    totals->changed_pixels += changes_pixel(trace);
    totals->rebuilt_pixels += trace->is_rebuilt;
    totals->tied_pixels += trace->status == PIXEL_TIED;
    if (trace->status == PIXEL_UNJUDGED)
        count_doubt(survey, trace);
    if (trace->status == PIXEL_WRONG) {
        totals->wrong_pixels++;
        totals->error_sum += trace->error;
    }
    if (trace->status != PIXEL_TIED)
        totals->max_error = max_int(totals->max_error, trace->error);

    survey->drawn.pixels[at] = shown_pixel(script, trace->color);
    survey->exact.pixels[at] = glms_vec4_eqv(trace->exact, trace->color)
                                   ? survey->drawn.pixels[at]
                                   : shown_pixel(script, trace->exact);
    survey->doubts[at] = (uint8_t)trace->doubt;
    survey->places[at] = (Surveyed){.depth = (float)depth_as_float(script->pass, trace->depth),
                                    .depth_was_written = trace->depth_writer,
                                    .status = (uint8_t)trace->status,
                                    .error = (uint8_t)trace->error,
                                    .layers = (uint8_t)min_int(layers, UINT8_MAX)};
}

static void begin(Survey *survey, const Script *script)
{
    const Pass *pass = script->pass;
    survey->totals.pixels = script_pixels(script);
    image_reshape(&survey->drawn, pass->width, pass->height);
    image_reshape(&survey->exact, pass->width, pass->height);
    survey->places = allocate((size_t)survey->totals.pixels, sizeof *survey->places);
    survey->doubts = allocate((size_t)survey->totals.pixels, 1);
    for (int i = 0; i < RULE_COUNT; i++)
        if (rules[i]->notices && !script->stands_in && rules[i]->watches(script))
            survey->watchers[survey->watcher_count++] = i;
}

bool survey_next_row(Survey *survey, const Script *script)
{
    Trace *trace = &survey->trace;
    int y = survey->rows_done++;
    if (y == 0)
        begin(survey, script);
    trace->rows.script = script;
    for (int x = 0; x < script->pass->width; x++) {
        judge_pixel(trace, x, y);
        if (trace->status == PIXEL_WRONG) {
            Blame blame;
            int rule = explain_pixel(trace, &blame);
            tally_add(&survey->tallies[rule], trace, &blame);
        }
        for (int i = 0; i < survey->watcher_count && trace->status != PIXEL_UNJUDGED; i++) {
            Blame blame = {.error = VISIBLE_ERROR};
            if (rules[survey->watchers[i]]->notices(trace, &blame))
                tally_add(&survey->tallies[survey->watchers[i]], trace, &blame);
        }
        record(survey, trace);
    }
    if (survey->rows_done < script->pass->height)
        return false;
    trace_free(trace);
    return true;
}

void survey_finish(Survey *survey, const Script *script)
{
    while (survey->rows_done < script->pass->height)
        survey_next_row(survey, script);
}

void survey_free(Survey *survey)
{
    image_free(&survey->drawn);
    image_free(&survey->exact);
    free(survey->places);
    free(survey->doubts);
    for (int i = 0; i < RULE_COUNT; i++)
        tally_free(&survey->tallies[i]);
    trace_free(&survey->trace);
    *survey = (Survey){0};
}

static Pixel seen_pixel(const Script *script, Pixel shown, int x, int y)
{
    return pixel_over_page(script, processed_pixel(script, shown), x, y);
}

/* The last of the mended draws that is drawn on the pixel. */
static const Layer *mended_on_top(const Trace *trace, const bool *is_mended)
{
    for (int i = trace->count - 1; i >= 0; i--)
        if (trace->layers[i].fate == FATE_DRAWN &&
            is_mended[action_of_layer(&trace->layers[i])->index])
            return &trace->layers[i];
    return NULL;
}

/* For a pixel of the mended script. */
static void measure_pixel(Tally *tally, const Remedy *remedy, const Trace *trace, Pixel drawn,
                          const bool *is_mended)
{
    const Script *script = trace_script(trace);
    Pixel mended = shown_pixel(script, trace->color);
    const Layer *top =
        memcmp(&drawn, &mended, sizeof drawn) != 0 ? mended_on_top(trace, is_mended) : NULL;
    if (!top)
        return;
    drawn = seen_pixel(script, drawn, trace->x, trace->y);
    mended = seen_pixel(script, mended, trace->x, trace->y);
    if (pixel_difference(drawn, mended) <= WRONG_BEYOND)
        return;
    Pixel behind = seen_pixel(script, shown_pixel(script, top->before), trace->x, trace->y);
    vec4s source = top->hit->source;
    bool is_premultiplied = action_of_layer(top)->blend.src_rgb == GL_ONE && source.w > 0;
    Pixel own = processed_pixel(
        script, shown_pixel(script, is_premultiplied ? glms_vec4_divs(source, source.w) : source));
    Blame blame = {.culprit = action_of_layer(top),
                   .error = remedy->weighs ? remedy->weighs(drawn, behind, own)
                                           : pixel_difference(drawn, mended)};
    tally_add(tally, trace, &blame);
}

Tally measure_remedy(const Remedy *remedy, const Script *script, const Survey *survey)
{
    Script mended = script_copy(script);
    bool *is_mended = allocate(arrlenu(script->pass->events), sizeof *is_mended);
    Rect box = {0};
    for (int i = 0; i < arrlen(mended.actions); i++) {
        Action *action = &mended.actions[i];
        if (action->summary.pixels == 0 || !remedy->concerns(script, &script->actions[i]))
            continue;
        remedy->mend(&mended, action, 0);
        is_mended[action->index] = true;
        box = rect_union(box, action->event->box);
    }

    Tally tally = {0};
    Trace trace = {.rows.script = &mended};
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            int at = y * script->pass->width + x;
            if (survey->doubts[at] != NO_DOUBT)
                continue;
            trace_pixel(&trace, x, y);
            measure_pixel(&tally, remedy, &trace, survey->drawn.pixels[at], is_mended);
        }
    trace_free(&trace);
    script_free(&mended);
    free(is_mended);
    return tally;
}
