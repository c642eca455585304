/* What three.js and Babylon.js change by themselves when a material becomes transparent. */
#pragma once

#include "inspector/fixes/change.h"

/* Adds those changes to an stb_ds array that holds a remedy's own. */
void add_implied_changes(const Script *script, Change **changes);
