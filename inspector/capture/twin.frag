// Appended to a demo's fragment shader, whose main() and gl_FragColor have been renamed demo_main()
// and demo_color. The numbers are those of TwinOutput in replay.h.
#undef main
#undef gl_FragColor

uniform int twin_output;
uniform highp vec4 twin_mark;

// 24 bits of depth in RGB. Alpha holds a tag of 5 bits, and above it how steep the surface is: the
// rasteriser moves vertices by up to 1/256 of a pixel, so its depth is unsure by 16 * 4^n units.
highp vec4 twin_depth(highp float tag)
{
    highp float depth = gl_FragCoord.z;
    depth *= 16777216.0;
    highp float steepness = 0.0;
#if !defined(GL_ES) || defined(GL_OES_standard_derivatives)
    steepness = clamp(ceil(0.5 * log2(max(fwidth(depth), 1.0) / 4096.0)), 0.0, 7.0);
#endif
    highp vec3 shifted = floor(min(depth, 16777215.0) * vec3(1.0 / 65536.0, 1.0 / 256.0, 1.0));
    return vec4(shifted - vec3(0.0, shifted.xy) * 256.0, tag + 32.0 * steepness) / 255.0;
}

void main()
{
    // First, because fwidth() needs neighbours that the demo may discard.
    highp vec4 answer = twin_mark;
    if (twin_output == 2 || twin_output == 4)
        answer = twin_depth(twin_output == 2 ? twin_mark.a * 255.0 : float(gl_FrontFacing));

    if (twin_output <= 2)
        demo_main();
    gl_FragColor = twin_output == 0 ? demo_color : answer;
}
