// Wood, plaster, brass and wax, lit by the flame through the glass.
#include "lantern/window.frag"

uniform float flicker;
uniform bool writes_distance; // for the smoke, which must know how near the solids are

varying vec3 v_place, v_normal;
varying vec4 v_color, v_clip;

void main()
{
    vec3 to_flame = FLAME - v_place, normal = normalize(v_normal), color = v_color.rgb;
    float distance = length(to_flame), facing = max(dot(normal, to_flame), 0.0) / distance;
    if (abs(v_place.y) < 0.001) // the table's grain and the gaps between its planks
        color *= (0.92 + 0.08 * sin(v_place.z * 60.0 + 4.0 * sin(v_place.x * 1.7 + floor(v_place.z * 1.4) * 5.0)))
               * smoothstep(0.0, 0.02, 0.5 - abs(fract(v_place.z * 1.4) - 0.5));

    bool of_lantern = length(v_place.xz) < 0.7 && v_place.y > 0.001;
    vec3 light = of_lantern ? vec3(0.3, 0.2, 0.1) : glass_towards(v_place, 0.012);
    light *= vec3(1.0, 0.85, 0.65) * flicker * (0.02 + facing) * 7.0 / (0.8 + pow(distance, 4.0));
    vec3 moon = vec3(0.018, 0.022, 0.045) * (1.0 + normal.y - 0.6 * normal.x);
    if (of_lantern) // a gleam on the brass
        moon += vec3(0.9, 0.7, 0.5) * pow(max(dot(normal, vec3(-0.42, 0.62, 0.66)), 0.0), 14.0);
    gl_FragColor = vec4(sqrt(color * (light + moon + vec3(0.05, 0.025, 0.01) / (0.3 + distance * distance))), 1.0);
    if (writes_distance)
        gl_FragColor = vec4(floor(v_clip.w * 8.0) / 255.0, fract(v_clip.w * 8.0), 0.0, 1.0);
}
