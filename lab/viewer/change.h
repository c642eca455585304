/* Changing a control from the window, and telling the user what came of it. */
#pragma once

#include "lab/viewer/viewer.h"

/* One value on or back. By key, an AUTO_TOGGLE flips what is in force; in the panel it steps
 * through all three values. */
void change_control(Viewer *viewer, const Control *control, int component, int direction,
                    bool by_its_key);

/* To the value that the text names. */
void change_to(Viewer *viewer, const Control *control, const char *text);

/* Freezes the present state as the other side, or ends the comparison. */
void change_comparison(Viewer *viewer);

/* For a capture: the fixed frame on the left and the original on the right, or an end to that. */
void change_fix_comparison(Viewer *viewer);
bool is_comparing_fix(const Settings *settings);

/* For a capture: one pass on or back. The finished frame comes after the last. */
void change_pass(Viewer *viewer, int direction);

void change_step(Viewer *viewer, int step);

/* Back to the current step as the lesson has it, or to a capture as it was drawn. */
void change_reset(Viewer *viewer);

/* Stops the frame after this many draws. */
void change_draws(Viewer *viewer, int draws);
