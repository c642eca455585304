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
    if (page_shown)
        puts(probe_page_words(probe).text);
    if (probe->offscreen_draws > 0)
        puts(probe_caveat(probe).text);
}

void print_report(const Exact *exact, bool page_shown)
{
    Finding findings[CAUSE_COUNT];
    int count = report_findings(exact, page_shown, findings);
    printf("%s\n%s\n", report_headline(exact).text, report_details(exact).text);
    for (int i = 0; i < count; i++)
        printf("%s\n  %s\n", finding_title(&findings[i]).text, findings[i].advice);
}
