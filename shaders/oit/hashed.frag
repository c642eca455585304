// Keeps each fragment with probability alpha. The dice differ by pixel and by depth, so the layers
// of one pixel are kept or lost independently.
precision highp float;

varying vec4 v_color;
varying float v_light;
varying float v_nearness;

float scramble(float number)
{
    return mod(number * (number + 7.0) + 0.5, 1021.0) - 0.5;
}

void main()
{
    vec3 place = floor(vec3(gl_FragCoord.xy, v_nearness * 100.0));
    float dice = scramble(scramble(scramble(scramble(place.x) + place.y) + place.z) + place.x);
    if ((dice + 0.5) / 1021.0 > v_color.a)
        discard;
    gl_FragColor = vec4(v_color.rgb * v_light, 1.0);
}
