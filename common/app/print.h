/* Results on standard output, as text or, with --json, as one line of JSON each. */
#pragma once

#include "inspect/calls.h"
#include "inspect/exact.h"
#include "inspect/probe.h"

void print_calls(const CallList *calls, const char *readout);
void print_probe(const Probe *probe);
void print_report(const Exact *exact);

/* As a JSON string, quotes included. */
void print_quoted(const char *text);

/* The one line on standard error. */
void print_failure(const char *text);
