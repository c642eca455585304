// Divides the sum of weighted colours by the sum of weights.
precision highp float;

uniform highp sampler2D sums;

varying vec2 v_uv;

void main()
{
    vec4 sum = texture2D(sums, v_uv);
    gl_FragColor = vec4(sum.rgb / max(sum.a, 0.0001), 1.0);
}
