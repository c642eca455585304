// The colour of the glass, in every method.
precision highp float;

varying vec4 v_color;
varying float v_light;

void main()
{
    gl_FragColor = vec4(v_color.rgb * v_light, v_color.a);
}
