// Alpha is only a fourth number. It does nothing until a blend factor reads it.
precision highp float;

uniform float alpha;

varying vec3 v_color;

void main()
{
    gl_FragColor = vec4(v_color, alpha);
}
