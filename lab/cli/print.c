#include "lab/cli/print.h"

#include "inspector/explain/probe_words.h"
#include "inspector/explain/report.h"

#include <stb_ds.h>
#include <stdio.h>
#include <string.h>

void print_calls(const CallList *calls, const char *readout)
{
    for (int i = 0; i < arrlen(calls->lines) && !calls->lines[i].skipped; i++)
        puts(calls->lines[i].text);
    for (const char *line = readout; *line; line += *line == '\n') {
        printf("// %.*s\n", (int)strcspn(line, "\n"), line);
        line += strcspn(line, "\n");
    }
}

void print_probe(const Probe *probe, bool page_shown)
{
    printf("pixel %d,%d, %s\n", probe->x, probe->y, probe_start_words(probe).text);
    for (int i = 0; i < arrlen(probe->fragments); i++) {
        const ProbedFragment *fragment = &probe->fragments[i];
        printf("%s; %s\n  %s (%s)\n", fragment_origin(fragment).text, fragment_place(fragment).text,
               verdict_name(fragment->verdict), fragment_reason(fragment).text);
        if (fragment->verdict == VERDICT_BLENDED)
            printf("  %s\n", fragment_sum(fragment).text);
        if (fragment->verdict == VERDICT_BLENDED || fragment->verdict == VERDICT_REPLACED)
            printf("  = %s\n", color_words(fragment->after).text);
    }
    printf("final %s\n", color_words(probe->final).text);
    if (probe->standing != PIXEL_UNEXPLAINED)
        printf("exact %s: ", color_words(probe->exact).text);
    printf("the pixel %s\n", probe_judgement(probe).text);
    if (probe->screen_differs)
        puts(probe_screen_words(probe).text);
    if (page_shown)
        puts(probe_page_words(probe).text);
    if (probe->offscreen_draws > 0)
        puts(probe_caveat(probe).text);
}

static void print_findings(const Finding *findings, const char *prefix, Syntax syntax)
{
    for (int i = 0; i < arrlen(findings); i++)
        printf("%s%s\n  %s\n", prefix, respelled(finding_title(&findings[i]).text, syntax).text,
               respelled(findings[i].advice.text, syntax).text);
}

void print_report(const Report *report, Syntax syntax)
{
    printf("%s\n%s\n", report_headline(report).text, report_details(report).text);
    print_findings(report->findings, "", syntax);
    print_findings(report->hints, "hint: ", syntax);
    if (report->unexplained.text[0])
        puts(report->unexplained.text);
    if (report->note.text[0])
        puts(report->note.text);
}
