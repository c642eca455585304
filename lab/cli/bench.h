/* --bench: how long a frame takes, and a probe or a report if those are asked for too. */
#pragma once

#include "lab/render/renderer.h"
#include "lab/state/options.h"

bool bench(const Options *options, Renderer *renderer, Message *error);
