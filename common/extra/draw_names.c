#include "extra/draw_names.h"

const char *draw_name;

void name_draws(const char *name)
{
    draw_name = name;
}
