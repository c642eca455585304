#include "lab/cli/print.h"

#include "inspector/explain/probe_words.h"
#include "inspector/explain/report_words.h"
#include "lab/system/json_writer.h"

#include <stb_ds.h>

static void put_vector(JsonWriter *json, const char *key, vec4s vector)
{
    json_open(json, key, '[');
    for (int i = 0; i < 4; i++)
        json_put_number(json, NULL, vector.raw[i], 6);
    json_close(json, ']');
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
    json_put_text(json, "name", fragment->name);
    json_put_text(json, "origin", fragment->origin);
    json_put_bool(json, "clamped", fragment->clamped);
    json_put_integer(json, "triangle", fragment->primitive);
    json_put_number(json, "depth", fragment->depth, 8);
    json_put_number(json, "distance", fragment->distance, 6);
    json_put_text(json, "primitive", primitive_name(fragment->mode));
    json_put_text(json, "facing", fragment->front_facing ? "front" : "back");
    put_vector(json, "source", fragment->source);
    json_put_text(json, "verdict", fate_name(fragment));
    json_put_text(json, "reason", fragment_reason(fragment).text);
    put_vector(json, "before", fragment->before);
    put_vector(json, "after", fragment->after);
    put_blend(json, &fragment->blend);
    json_close(json, '}');
}

void print_probe_json(const Probe *probe)
{
    JsonWriter json = {0};
    json_open(&json, NULL, '{');
    json_put_integer(&json, "x", probe->x);
    json_put_integer(&json, "y", probe->y);
    json_put_integer(&json, "pass", max_int(probe->pass, 1));
    put_vector(&json, "clear", probe->clear);
    put_vector(&json, "final", probe->final);
    put_vector(&json, "exact", probe->exact);
    json_put_bool(&json, "tied", probe->status == PIXEL_TIED);
    json_put_bool(&json, "wrong", probe->status == PIXEL_WRONG);
    json_put_bool(&json, "judged", probe->status != PIXEL_UNJUDGED);
    if (probe->screen_differs)
        put_vector(&json, "on_screen", probe->on_screen);
    json_put_integer(&json, "offscreen_draws", probe->offscreen_draws);
    if (probe->is_over_page)
        json_put_number(&json, "page_share", probe_page_share(probe), 6);
    json_open(&json, "fragments", '[');
    for (int i = 0; i < arrlen(probe->fragments); i++)
        put_fragment(&json, &probe->fragments[i]);
    json_close(&json, ']');
    json_close(&json, '}');
    json_print(&json);
}

static void put_fix(JsonWriter *json, const FixWords *fix, Syntax syntax)
{
    json_open(json, "fix", '{');
    json_open(json, "steps", '[');
    for (int i = 0; i < fix->step_count; i++)
        json_put_text(json, NULL, fix->steps[i]);
    json_close(json, ']');
    json_put_text(json, "code", fix->code[syntax].text);
    json_put_integer(json, "wrong_before", fix->wrong_before);
    json_put_integer(json, "wrong_after", fix->wrong_after);
    json_close(json, '}');
}

static void put_finding(JsonWriter *json, const Finding *finding, Syntax syntax)
{
    Message advice = respelled(finding->text.text, syntax);
    if (finding->fix.number)
        message_add(&advice, " %s", fix_summary(&finding->fix).text);
    json_open(json, NULL, '{');
    json_put_text(json, "kind", finding->kind);
    json_put_integer(json, "pixels", finding->pixels);
    json_put_integer(json, "pass", finding->pass);
    json_put_integer(json, "draw", finding->culprits[0].draw);
    json_put_text(json, "where", finding_where(finding, syntax).text);
    json_open(json, "draws", '[');
    for (int i = 0; i < finding->culprit_count && finding->pass; i++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "draw", finding->culprits[i].draw);
        json_put_integer(json, "pixels", finding->culprits[i].pixels);
        json_put_text(json, "where", finding->culprits[i].where.text);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_put_text(json, "advice", advice.text);
    if (finding->fix.number)
        put_fix(json, &finding->fix, syntax);
    json_put_text(json, "symptom", symptom_path(finding).text);
    json_put_text(json, "lesson", lesson_path(finding).text);
    json_close(json, '}');
}

static void put_findings(JsonWriter *json, const char *key, const Finding *findings, Syntax syntax)
{
    json_open(json, key, '[');
    for (int i = 0; i < arrlen(findings); i++)
        put_finding(json, &findings[i], syntax);
    json_close(json, ']');
}

static void put_totals(JsonWriter *json, const Totals *totals)
{
    json_put_integer(json, "pixels", totals->pixels);
    json_put_integer(json, "wrong_pixels", totals->wrong_pixels);
    json_put_integer(json, "tied_pixels", totals->tied_pixels);
    json_put_integer(json, "unexplained_pixels", totals->unjudged_pixels);
    json_put_integer(json, "rebuilt_pixels", totals->rebuilt_pixels);
    json_put_number(json, "max_error", totals->max_error / 255.0, 6);
    json_put_number(json, "mean_error", mean_error(totals) / 255, 6);
    json_put_integer(json, "max_layers", totals->max_layers);
}

static void put_passes(JsonWriter *json, const PassWords *passes)
{
    json_open(json, "passes", '[');
    for (int i = 0; i < arrlen(passes); i++) {
        json_open(json, NULL, '{');
        json_put_integer(json, "pass", i + 1);
        json_put_text(json, "target", passes[i].target);
        json_put_text(json, "format", passes[i].format);
        json_put_integer(json, "width", passes[i].width);
        json_put_integer(json, "height", passes[i].height);
        json_put_integer(json, "draws", passes[i].draws);
        json_put_bool(json, "judged", passes[i].is_judged);
        put_totals(json, &passes[i].totals);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void print_report_json(const Report *report, Syntax syntax)
{
    JsonWriter json = {0};
    json_open(&json, NULL, '{');
    json_put_text(&json, "verdict", verdict_name(report->verdict));
    json_put_text(&json, "checked", report->unjudged ? "nothing" : "order and depth");
    json_put_text(&json, "not_applicable", report->unjudged);
    json_put_integer(&json, "frame", report->frame);
    json_put_integer(&json, "pass", report->pass);
    put_totals(&json, &report->totals);
    json_put_text(&json, "unexplained", report->unexplained.text);
    put_findings(&json, "findings", report->findings, syntax);
    put_findings(&json, "hints", report->hints, syntax);
    put_findings(&json, "notes", report->notes, syntax);
    put_passes(&json, report->passes);
    json_put_text(&json, "note", report->note.text);
    json_close(&json, '}');
    json_print(&json);
}
