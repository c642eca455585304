// Each picture is a function from a point to its colour, with straight (not premultiplied) alpha.
// Points run from -1 to 1 both ways, with y up.
#ifndef PICTURES_H
#define PICTURES_H

#include <cglm/struct.h>

vec4s logo_color(vec2s point);
vec4s glass_color(vec2s point);
vec4s glaze_color(vec2s point);
vec4s leaf_color(vec2s point);

#endif
