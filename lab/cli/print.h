/* The inspector's results on standard output, as text or as one line of JSON each. */
#pragma once

#include "inspector/explain/calls.h"
#include "inspector/explain/probe.h"
#include "inspector/explain/report.h"

void print_calls(const CallList *calls, const char *readout);
void print_probe(const Probe *probe);
void print_report(const Report *report, Syntax syntax);

void print_calls_json(const CallList *calls, int draws, const char *readout);
void print_probe_json(const Probe *probe);
void print_report_json(const Report *report, Syntax syntax);
