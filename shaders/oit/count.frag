// Added up, these count the fragments on each pixel.
precision highp float;

void main()
{
    gl_FragColor = vec4(1.0 / 255.0);
}
