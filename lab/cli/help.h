/* --help and --controls. */
#pragma once

#include "lab/state/settings.h"

void print_help(const Settings *settings);
void print_controls(const Settings *settings);
void print_controls_json(const Settings *settings);
