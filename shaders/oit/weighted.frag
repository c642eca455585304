// One term of a weighted average in which nearer layers count for more.
precision highp float;

varying vec4 v_color;
varying float v_light;
varying float v_nearness;

void main()
{
    // Scaled to this scene: 1/16 at its back and 16 at its front.
    float weight = v_color.a * exp2(8.0 * v_nearness - 4.0);
    gl_FragColor = vec4(v_color.rgb * v_light, 1.0) * weight;
}
