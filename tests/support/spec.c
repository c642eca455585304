#include "support/spec.h"

#include <math.h>

Blending blending(GLenum src, GLenum dst, GLenum equation)
{
    return (Blending){src, dst, equation, src, dst, equation, {{0}}};
}

/* Table 4.1. */
static double factor(GLenum name, int i, const double *s, const double *d, const double *c)
{
    const struct {
        GLenum name;
        double value;
    } table[] = {
        {GL_ZERO, 0},
        {GL_ONE, 1},
        {GL_SRC_COLOR, s[i]},
        {GL_ONE_MINUS_SRC_COLOR, 1 - s[i]},
        {GL_DST_COLOR, d[i]},
        {GL_ONE_MINUS_DST_COLOR, 1 - d[i]},
        {GL_SRC_ALPHA, s[3]},
        {GL_ONE_MINUS_SRC_ALPHA, 1 - s[3]},
        {GL_DST_ALPHA, d[3]},
        {GL_ONE_MINUS_DST_ALPHA, 1 - d[3]},
        {GL_CONSTANT_COLOR, c[i]},
        {GL_ONE_MINUS_CONSTANT_COLOR, 1 - c[i]},
        {GL_CONSTANT_ALPHA, c[3]},
        {GL_ONE_MINUS_CONSTANT_ALPHA, 1 - c[3]},
        {GL_SRC_ALPHA_SATURATE, i == 3 ? 1 : fmin(s[3], 1 - d[3])},
    };
    for (unsigned row = 0; row < sizeof table / sizeof table[0]; row++)
        if (table[row].name == name)
            return table[row].value;
    return NAN;
}

Color spec_blend(Blending b, Color source, Color destination)
{
    Color result;
    for (int i = 0; i < 4; i++) {
        GLenum equation = i < 3 ? b.equation : b.alpha_equation;
        const double *s = source.v, *d = destination.v, *c = b.constant.v;
        double fresh = s[i] * factor(i < 3 ? b.src : b.alpha_src, i, s, d, c);
        double old = d[i] * factor(i < 3 ? b.dst : b.alpha_dst, i, s, d, c);
        double sum = equation == GL_FUNC_ADD        ? fresh + old
                     : equation == GL_FUNC_SUBTRACT ? fresh - old
                                                    : old - fresh;
        result.v[i] = sum < 0 ? 0 : sum > 1 ? 1 : sum;
    }
    return result;
}

Color over(Color source, Color destination)
{
    return spec_blend(blending(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD), source,
                      destination);
}

Point project(Orbit orbit, int width, int height, double x, double y, double z)
{
    const double radian = acos(-1) / 180;
    double yaw = orbit.yaw * radian, pitch = orbit.pitch * radian;
    x -= orbit.target[0], y -= orbit.target[1], z -= orbit.target[2];
    double right = x * cos(yaw) + z * sin(yaw), forth = z * cos(yaw) - x * sin(yaw);
    double up = y * cos(pitch) - forth * sin(pitch);
    double away = orbit.distance - (y * sin(pitch) + forth * cos(pitch));
    double half_height = orbit.fov > 0 ? away * tan(orbit.fov * radian / 2) : orbit.distance / 2;
    double scale = height / 2.0 / half_height;
    return (Point){(int)(width / 2.0 + right * scale), (int)(height / 2.0 - up * scale)};
}
