// A second depth test, by hand: only what is nearer than the last layer may pass.
#extension GL_OES_standard_derivatives : enable
#define main shade_glass
#include "oit/glass.frag"
#undef main

uniform highp sampler2D last_layer, this_layer; // a sampler is lowp unless told otherwise
uniform bool finding;

const float SNAP = 2.0 / 256.0; // how far GL's rounding of corners may shift a face, in pixels

// gl_FragCoord would do for both, but it is only mediump, which on a phone is 11 bits.
varying highp vec4 v_clip;
varying highp float v_nearness;

// A colour has 8 bits a channel, so a layer's front edge travels in three of them.
highp vec4 pack_edge(highp float nearness)
{
    highp float whole = floor(clamp(0.25 + 0.5 * nearness, 0.0, 0.99) * 16777216.0);
    highp vec3 shifted = floor(whole / vec3(65536.0, 256.0, 1.0));
    return vec4((shifted - vec3(0.0, shifted.xy) * 256.0) / 255.0, 1.0);
}

highp float edge_in(highp vec4 texel)
{
    return dot(floor(texel.rgb * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0)) / 8388608.0 - 0.5;
}

void main()
{
    // Faces that share a plane differ by rounding alone. They make one layer, this thick.
#if defined(GL_OES_standard_derivatives) || !defined(GL_ES)
    highp float thickness = 0.000001 + SNAP * fwidth(v_nearness);
#else
    highp float thickness = SNAP * 0.006;
#endif
    highp vec2 pixel = 0.5 + 0.5 * v_clip.xy / v_clip.w;
    highp float from = edge_in(texture2D(last_layer, pixel));
    highp float to = finding ? 2.0 : edge_in(texture2D(this_layer, pixel));
    if (v_nearness <= from || v_nearness > to)
        discard;
    shade_glass();
    if (finding)
        gl_FragColor = pack_edge(v_nearness + thickness);
}
