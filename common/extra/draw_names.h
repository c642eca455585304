/* Names for draws. Only the lab reads them. */
#pragma once

/* What the inspector calls the draws that follow, as in "blue pane". GL is not told, and the text
 * is not copied, so it must last. */
void name_draws(const char *name);
extern const char *draw_name;
