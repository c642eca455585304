// Transparency without blending: keep `alpha` of the pixels, and throw the others away.
precision highp float;

uniform float alpha;

varying vec3 v_color;

// Numbers the pixels of a 2x2 block 0 to 3, so that each is far from the one before.
float rank(vec2 pixel)
{
    vec2 odd = mod(floor(pixel), 2.0);
    return mod(2.0 * odd.x + 3.0 * odd.y, 4.0);
}

void main()
{
    // The same at three scales numbers an 8x8 block 0 to 63. Back faces use the block shifted by a
    // pixel, or the front's dots would cover exactly the back's.
    vec2 pixel = gl_FragCoord.xy;
    if (!gl_FrontFacing)
        pixel.x += 1.0;
    float number = 16.0 * rank(pixel) + 4.0 * rank(pixel / 2.0) + rank(pixel / 4.0);
    if ((number + 0.5) / 64.0 > alpha)
        discard;
    gl_FragColor = vec4(v_color, 1.0);
}
