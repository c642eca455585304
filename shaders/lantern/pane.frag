// A pane does two things: it filters what is behind it, and it sends light of its own to the eye.
#include "lantern/window.frag"

uniform vec3 eye;
uniform float flicker;
uniform bool reflecting;

varying vec3 v_place, v_normal;

void main()
{
    vec3 tint = glass_towards(v_place, 0.0), to_eye = normalize(eye - v_place);
    if (!reflecting) {
        gl_FragColor = vec4(tint, 0.5);
        return;
    }
    // Glass mirrors more the more it is grazed (Fresnel), and scatters the flame's light,
    // the more so the deeper its colour.
    vec3 mirrored = reflect(-to_eye, v_normal), from_flame = v_place - FLAME;
    float grazing = 0.12 + 0.88 * pow(1.0 - abs(dot(to_eye, v_normal)), 3.0);
    float moon = 0.25 + 2.0 * pow(max(dot(mirrored, vec3(-0.8, -0.1, 0.59)), 0.0), 12.0);
    float deep = max(0.82 - min(tint.r, min(tint.g, tint.b)), 0.0);
    vec3 glow = tint * vec3(1.0, 0.85, 0.7) * deep * flicker * 0.2 / dot(from_flame, from_flame);
    gl_FragColor = vec4(glow + vec3(0.4, 0.5, 0.8) * grazing * moon, 0.0);
}
