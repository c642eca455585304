#include "lab/cli/print.h"

#include "inspector/explain/probe_words.h"
#include "inspector/explain/report_words.h"

#include <stb_ds.h>
#include <stdio.h>
#include <string.h>

static void print_lines(const char *indent, const char *text)
{
    for (const char *line = text; *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        printf("%s%.*s\n", indent, length, line);
        line += length;
    }
}

void print_calls(const CallList *calls, const char *readout)
{
    for (int i = 0; i < arrlen(calls->lines) && !calls->lines[i].skipped; i++)
        puts(calls->lines[i].text);
    print_lines("// ", readout);
}

void print_probe(const Probe *probe)
{
    printf("pixel %d,%d, %s\n", probe->x, probe->y, probe_start_words(probe).text);
    for (int i = 0; i < arrlen(probe->fragments); i++) {
        const ProbedFragment *fragment = &probe->fragments[i];
        printf("%s; %s\n  %s (%s)\n", fragment_origin(fragment).text, fragment_place(fragment).text,
               fate_name(fragment), fragment_reason(fragment).text);
        if (fragment->fate == FATE_DRAWN && fragment->blend.enabled)
            printf("  %s\n", fragment_sum(fragment).text);
        if (fragment->fate == FATE_DRAWN)
            printf("  = %s\n", color_words(fragment->after).text);
    }
    printf("final %s\n", color_words(probe->final).text);
    if (probe->status != PIXEL_UNJUDGED)
        printf("exact %s: ", color_words(probe->exact).text);
    printf("the pixel %s\n", probe_judgement(probe).text);
    if (probe->screen_differs)
        puts(probe_screen_words(probe).text);
    if (probe->is_over_page)
        puts(probe_page_words(probe).text);
    if (probe->offscreen_draws > 0)
        puts(probe_caveat(probe).text);
}

static void print_findings(const Report *report, const Finding *list, const char *prefix,
                           Syntax syntax)
{
    for (int i = 0; i < arrlen(list); i++) {
        const Finding *finding = &list[i];
        printf("\n%s%s\n", prefix, finding_title(report, finding, syntax).text);
        print_lines("  ", respelled(finding->text.text, syntax).text);
        if (list == report->notes)
            continue;
        print_lines("  ", finding_culprits(finding).text);
        if (finding->fix.number && repeats_fix(list, i)) {
            puts("  The fix above is for this too.");
        } else if (finding->fix.number) {
            print_lines("  ", fix_summary(&finding->fix).text);
            print_lines("    ", finding->fix.code[syntax].text);
        }
        printf("  Read more in %s and %s\n", symptom_path(finding).text, lesson_path(finding).text);
    }
}

void print_report(const Report *report, Syntax syntax)
{
    enum { MOST_PASSES_LISTED = 12 };
    printf("%s\n%s\n%s\n", report_verdict(report).text, report_headline(report).text,
           report_details(report).text);
    print_lines("", report->unexplained.text);
    print_findings(report, report->findings, "", syntax);
    print_findings(report, report->hints, "hint: ", syntax);
    print_findings(report, report->notes, "note: ", syntax);
    int passes = (int)arrlen(report->passes), left_out = 0;
    if (passes < 2)
        return;
    putchar('\n');
    for (int i = 0; i < passes; i++) {
        const Totals *totals = &report->passes[i].totals;
        bool stands_out =
            i + 1 == report->pass || totals->wrong_pixels > 0 || totals->unjudged_pixels > 0;
        if (passes <= MOST_PASSES_LISTED || stands_out)
            puts(pass_words(report, i).text);
        else
            left_out++;
    }
    if (left_out > 0)
        printf("The other %d passes have no wrong pixel; --json lists them.\n", left_out);
    print_lines("", report->note.text);
}
