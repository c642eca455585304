precision highp float;

uniform sampler2D image;
uniform bool premultiplied;
uniform bool cutout;
uniform bool multiplies;
uniform float cutoff;
uniform float alpha;
uniform float glow;

varying vec2 v_uv;

void main()
{
    vec4 texel = texture2D(image, v_uv);

    // A discarded fragment writes neither colour nor depth, so it cannot hide anything.
    if (cutout && texel.a < cutoff)
        discard;

    // Premultiplied RGB is the light that a sprite adds, and alpha only how much it blocks.
    // One that blocks nothing glows.
    gl_FragColor = premultiplied ? vec4(texel.rgb, texel.a * (1.0 - glow)) * alpha
                                 : vec4(texel.rgb, texel.a * alpha);

    // This is no substitute for premultiplying at load: the texels have been mixed by now.
    if (multiplies)
        gl_FragColor.rgb *= gl_FragColor.a;
}
