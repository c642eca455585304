// Finds a layer: a second depth test, by hand, lets only what is nearer than the last one pass.
#extension GL_OES_standard_derivatives : enable
precision highp float;

uniform highp sampler2D last_edge; // a sampler is lowp unless told otherwise

// gl_FragCoord would do for both, but it is only mediump, which on a phone is 11 bits.
varying vec4 v_screen;
varying float v_nearness;

const vec3 UNPACK = vec3(65536.0, 256.0, 1.0) * (255.0 / 16777216.0);
const float SNAP = 2.0 / 256.0; // how far GL's rounding of corners may shift a face, in pixels

void main()
{
    // Faces that share a plane differ by rounding alone. They make one layer, this thick.
#if defined(GL_OES_standard_derivatives) || !defined(GL_ES)
    float thickness = 0.000001 + SNAP * fwidth(v_nearness);
#else
    float thickness = SNAP * 0.006;
#endif
    if (v_nearness <= dot(texture2DProj(last_edge, v_screen).rgb, UNPACK))
        discard;

    // A colour has 8 bits a channel, so the layer's front edge travels in three of them.
    vec3 shifted = floor(min(v_nearness + thickness, 0.9999) * vec3(256.0, 65536.0, 16777216.0));
    gl_FragColor = vec4((shifted - vec3(0.0, shifted.xy) * 256.0) / 255.0, 1.0);
}
