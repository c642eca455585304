// Appended to a demo's fragment shader, whose main() has been renamed demo_main().
// The numbers are those of TwinOutput in common/inspect/replay.h.
#undef main

uniform int twin_output;
uniform highp vec4 twin_mark;

highp vec3 twin_depth()
{
    highp float depth = gl_FragCoord.z;
    depth = min(floor(depth * 16777216.0), 16777215.0);
    highp vec3 shifted = floor(depth * vec3(1.0 / 65536.0, 1.0 / 256.0, 1.0));
    return (shifted - vec3(0.0, shifted.xy) * 256.0) / 255.0;
}

void main()
{
    if (twin_output <= 2)
        demo_main();

    if (twin_output == 1 || twin_output == 3)
        gl_FragColor = twin_mark;
    else if (twin_output == 2)
        gl_FragColor = vec4(twin_depth(), twin_mark.a);
    else if (twin_output == 4)
        gl_FragColor = vec4(twin_depth(), gl_FrontFacing ? 1.0 : 0.0);
}
