#include "lab/cli/print.h"

#include "inspector/explain/probe_words.h"
#include "inspector/explain/report.h"
#include "lab/system/json_writer.h"

#include <stb_ds.h>

static void put_vector(JsonWriter *json, const char *key, vec4s vector)
{
    json_open(json, key, '[');
    for (int i = 0; i < 4; i++)
        json_put_number(json, NULL, vector.raw[i], 6);
    json_close(json, ']');
}

static void put_color(JsonWriter *json, const char *key, Pixel color)
{
    put_vector(json, key, color_from_pixel(color));
}

void print_calls_json(const CallList *calls, int draws, const char *readout)
{
    JsonWriter json = {0};
    json_open(&json, NULL, '{');
    json_put_integer(&json, "draws", draws);
    json_open(&json, "calls", '[');
    for (int i = 0; i < arrlen(calls->lines) && !calls->lines[i].skipped; i++)
        json_put_text(&json, NULL, calls->lines[i].text);
    json_close(&json, ']');
    json_put_text(&json, "readout", readout);
    json_close(&json, '}');
    json_print(&json);
}

static void put_blend(JsonWriter *json, const Blend *blend)
{
    const bool *writes = blend->writes;
    json_open(json, "blend", '{');
    json_put_bool(json, "enabled", blend->enabled);
    json_put_text(json, "src", enum_name('F', blend->src_rgb));
    json_put_text(json, "dst", enum_name('F', blend->dst_rgb));
    json_put_text(json, "equation", enum_name('e', blend->equation_rgb));
    json_put_text(json, "alpha_src", enum_name('F', blend->src_alpha));
    json_put_text(json, "alpha_dst", enum_name('F', blend->dst_alpha));
    json_put_text(json, "alpha_equation", enum_name('e', blend->equation_alpha));
    put_vector(json, "color", blend->constant);
    put_vector(json, "mask", (vec4s){{writes[0], writes[1], writes[2], writes[3]}});
    json_close(json, '}');
}

static void put_fragment(JsonWriter *json, const ProbedFragment *fragment)
{
    json_open(json, NULL, '{');
    json_put_integer(json, "draw", fragment->draw);
    json_put_text(json, "name", fragment->name ? fragment->name : "");
    json_put_text(json, "origin", fragment->origin ? fragment->origin : "");
    json_put_bool(json, "clamped", fragment->clamped);
    json_put_integer(json, "triangle", fragment->primitive);
    json_put_number(json, "depth", (double)fragment->depth / DEPTH_FAR, 8);
    json_put_number(json, "distance", fragment->distance, 6);
    json_put_text(json, "primitive", primitive_name(fragment->mode));
    json_put_text(json, "facing", fragment->front_facing ? "front" : "back");
    put_color(json, "source", fragment->source);
    json_put_text(json, "verdict", verdict_name(fragment->verdict));
    json_put_text(json, "reason", fragment_reason(fragment).text);
    put_color(json, "before", fragment->before);
    put_color(json, "after", fragment->after);
    put_blend(json, &fragment->state.blend);
    json_close(json, '}');
}

void print_probe_json(const Probe *probe, bool page_shown)
{
    JsonWriter json = {0};
    json_open(&json, NULL, '{');
    json_put_integer(&json, "x", probe->x);
    json_put_integer(&json, "y", probe->y);
    put_color(&json, "clear", probe->clear);
    put_color(&json, "final", probe->final);
    put_color(&json, "exact", probe->exact);
    json_put_bool(&json, "tied", probe->standing == PIXEL_TIED);
    json_put_bool(&json, "wrong", probe->standing == PIXEL_WRONG);
    json_put_bool(&json, "judged", probe->standing != PIXEL_UNEXPLAINED);
    if (probe->screen_differs)
        put_color(&json, "on_screen", probe->on_screen);
    json_put_integer(&json, "offscreen_draws", probe->offscreen_draws);
    if (page_shown)
        json_put_number(&json, "page_share", probe_page_share(probe), 6);
    json_open(&json, "fragments", '[');
    for (int i = 0; i < arrlen(probe->fragments); i++)
        put_fragment(&json, &probe->fragments[i]);
    json_close(&json, ']');
    json_close(&json, '}');
    json_print(&json);
}

static void put_findings(JsonWriter *json, const char *key, const Finding *findings, Syntax syntax)
{
    json_open(json, key, '[');
    for (int i = 0; i < arrlen(findings); i++) {
        json_open(json, NULL, '{');
        json_put_text(json, "kind", findings[i].kind);
        json_put_integer(json, "pixels", findings[i].pixels);
        json_put_integer(json, "draw", findings[i].draw);
        json_put_text(json, "where", respelled(findings[i].where.text, syntax).text);
        json_put_text(json, "advice", respelled(findings[i].advice.text, syntax).text);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void print_report_json(const Report *report, Syntax syntax)
{
    const Survey *survey = &report->survey;
    JsonWriter json = {0};
    json_open(&json, NULL, '{');
    json_put_text(&json, "checked", report->unjudged ? "nothing" : "order and depth");
    json_put_text(&json, "not_applicable", report->unjudged);
    json_put_integer(&json, "pixels", survey->pixels);
    json_put_integer(&json, "wrong_pixels", survey->wrong_pixels);
    json_put_integer(&json, "tied_pixels", survey->tied_pixels);
    json_put_integer(&json, "unexplained_pixels", survey->unexplained_pixels);
    json_put_text(&json, "unexplained", report->unexplained.text);
    json_put_number(&json, "max_error", survey->max_error / 255.0, 6);
    json_put_number(&json, "mean_error", survey_mean_error(survey) / 255, 6);
    json_put_integer(&json, "max_layers", survey->max_layers);
    put_findings(&json, "findings", report->findings, syntax);
    put_findings(&json, "hints", report->hints, syntax);
    json_put_text(&json, "note", report->note.text);
    json_close(&json, '}');
    json_print(&json);
}
