/* Tests of any demo in careless hands. BLENDLAB_EVENTS sets how many random events there are. */
#pragma once

void extreme_values_draw_without_errors(void **state);
void careless_input_breaks_nothing(void **state);
