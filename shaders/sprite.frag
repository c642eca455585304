precision highp float;

uniform sampler2D image;
uniform bool premultiplied;
uniform bool cutout;
uniform float alpha;
uniform float glow;

varying vec2 v_uv;

void main()
{
    vec4 texel = texture2D(image, v_uv);

    // A discarded fragment writes neither colour nor depth, so it cannot hide anything.
    if (cutout && texel.a < 0.5)
        discard;

    // Premultiplied RGB is the light that a sprite adds, and alpha only how much it blocks.
    // One that blocks nothing glows.
    gl_FragColor = premultiplied ? vec4(texel.rgb, texel.a * (1.0 - glow)) * alpha
                                 : vec4(texel.rgb, texel.a * alpha);
}
