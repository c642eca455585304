#include "app/print.h"

#include "app/options.h"
#include "app/settings.h"
#include "inspect/probe_words.h"
#include "inspect/report.h"

#include <stb_ds.h>
#include <stdio.h>
#include <string.h>

void print_failure(const char *text)
{
    fprintf(stderr, "blendlab-%s: %s\n", demo_name, text);
}

void print_quoted(const char *text)
{
    putchar('"');
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\')
            printf("\\%c", *start);
        else if (character < ' ' || character == 0xFFFD)
            printf("\\u%04x", (unsigned)character);
        else
            printf("%.*s", (int)(text - start), start);
    }
    putchar('"');
}

static void print_text_field(const char *name, const char *text)
{
    printf(",\"%s\":", name);
    print_quoted(text);
}

static void print_vector_field(const char *name, vec4s v)
{
    printf(",\"%s\":[%.6g,%.6g,%.6g,%.6g]", name, v.x, v.y, v.z, v.w);
}

static void print_color_field(const char *name, Pixel color)
{
    print_vector_field(name, color_from_pixel(color));
}

void print_calls(const CallList *calls, const char *readout)
{
    if (options.json)
        printf("{\"draws\":%d,\"calls\":[", min_int(calls->draws, settings.draws));
    for (int i = 0; i < arrlen(calls->lines) && !calls->lines[i].skipped; i++) {
        if (options.json) {
            fputs(i ? "," : "", stdout);
            print_quoted(calls->lines[i].text);
        } else {
            puts(calls->lines[i].text);
        }
    }

    if (options.json) {
        putchar(']');
        print_text_field("readout", readout);
        puts("}");
        return;
    }
    for (const char *line = readout; *line; line += *line == '\n') {
        printf("// %.*s\n", (int)strcspn(line, "\n"), line);
        line += strcspn(line, "\n");
    }
}

static void print_blend_json(const Blend *blend)
{
    printf(",\"blend\":{\"enabled\":%s", blend->enabled ? "true" : "false");
    print_text_field("src", choice_name(blend_factors, blend->src_rgb));
    print_text_field("dst", choice_name(blend_factors, blend->dst_rgb));
    print_text_field("equation", choice_name(blend_equations, blend->equation_rgb));
    print_text_field("alpha_src", choice_name(blend_factors, blend->src_alpha));
    print_text_field("alpha_dst", choice_name(blend_factors, blend->dst_alpha));
    print_text_field("alpha_equation", choice_name(blend_equations, blend->equation_alpha));
    print_vector_field("color", blend->constant);
    const bool *writes = blend->writes;
    print_vector_field("mask", (vec4s){{writes[0], writes[1], writes[2], writes[3]}});
    putchar('}');
}

static void print_probe_json(const Probe *probe)
{
    printf("{\"x\":%d,\"y\":%d", probe->x, probe->y);
    print_color_field("clear", probe->clear);
    print_color_field("final", probe->final);
    print_color_field("exact", probe->exact);
    printf(",\"tied\":%s,\"offscreen_draws\":%d", probe->tied ? "true" : "false",
           probe->offscreen_draws);
    if (settings.page != PAGE_OFF)
        printf(",\"page_share\":%.6g", probe_page_share(probe));

    printf(",\"fragments\":[");
    for (int i = 0; i < arrlen(probe->fragments); i++) {
        const ProbedFragment *fragment = &probe->fragments[i];
        printf("%s{\"draw\":%d,\"triangle\":%d,\"depth\":%.8f,\"distance\":%.6g", i ? "," : "",
               fragment->draw, fragment->primitive, (double)fragment->depth / DEPTH_FAR,
               isfinite(fragment->distance) ? fragment->distance : 0);
        print_text_field("primitive", primitive_name(fragment->mode));
        print_text_field("facing", fragment->front_facing ? "front" : "back");
        print_color_field("source", fragment->source);
        print_text_field("verdict", verdict_name(fragment->verdict));
        print_text_field("reason", fragment_reason(fragment).text);
        print_color_field("before", fragment->before);
        print_color_field("after", fragment->after);
        print_blend_json(&fragment->state.blend);
        putchar('}');
    }
    puts("]}");
}

void print_probe(const Probe *probe)
{
    if (options.json) {
        print_probe_json(probe);
        return;
    }
    printf("pixel %d,%d, cleared to %s\n", probe->x, probe->y, color_words(probe->clear).text);
    for (int i = 0; i < arrlen(probe->fragments); i++) {
        const ProbedFragment *fragment = &probe->fragments[i];
        printf("%s; %s\n  %s (%s)\n", fragment_origin(fragment).text, fragment_place(fragment).text,
               verdict_name(fragment->verdict), fragment_reason(fragment).text);
        if (fragment->verdict == VERDICT_BLENDED)
            printf("  %s\n", fragment_sum(fragment).text);
        if (fragment->verdict == VERDICT_BLENDED || fragment->verdict == VERDICT_REPLACED)
            printf("  = %s\n", color_words(fragment->after).text);
    }
    printf("final %s\nexact %s: the pixel %s\n", color_words(probe->final).text,
           color_words(probe->exact).text, probe_judgement(probe).text);
    if (settings.page != PAGE_OFF)
        puts(probe_page_words(probe).text);
    if (probe->offscreen_draws > 0)
        puts(probe_caveat(probe).text);
}

void print_report(const Exact *exact)
{
    Finding findings[CAUSE_COUNT];
    int count = report_findings(exact, settings.page != PAGE_OFF, findings);
    if (!options.json) {
        printf("%s\n%s\n", report_headline(exact).text, report_details(exact).text);
        for (int i = 0; i < count; i++)
            printf("%s\n  %s\n", finding_title(&findings[i]).text, findings[i].advice);
        return;
    }

    printf("{\"pixels\":%d,\"wrong_pixels\":%d,\"tied_pixels\":%d,\"max_error\":%.6g,\"mean_"
           "error\":%.6g,"
           "\"max_layers\":%d,\"findings\":[",
           exact->pixels, exact->wrong_pixels, exact->tied_pixels, exact->max_error / 255.0,
           exact->mean_error / 255, exact->max_layers);
    for (int i = 0; i < count; i++) {
        printf("%s{\"kind\":\"%s\",\"pixels\":%d", i ? "," : "", findings[i].kind,
               findings[i].pixels);
        print_text_field("advice", findings[i].advice);
        putchar('}');
    }
    puts("]}");
}
