/* What the comparison with the exact picture found, in words. */
#pragma once

#include "inspector/explain/exact.h"

typedef struct {
    const char *kind;
    int pixels;
    const char *advice;
} Finding;

/* Returns how many there are: none for a correct frame. */
int report_findings(const Exact *exact, bool page_shown, Finding findings[CAUSE_COUNT]);

/* "out-of-order: 1,234 pixels" */
Message finding_title(const Finding *finding);

/* "1,234 of 480,000 pixels are wrong (0.26%)" */
Message report_headline(const Exact *exact);

/* The layers, the size of the errors, and the ties. */
Message report_details(const Exact *exact);
