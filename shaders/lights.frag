precision highp float;

// An array's size and a loop's end must be constants. To use fewer lights, leave the loop early.
const int MAX_LIGHTS = 4;

uniform int light_count;
uniform vec3 light_positions[MAX_LIGHTS];
uniform vec3 light_colors[MAX_LIGHTS];
uniform vec3 light_directions[MAX_LIGHTS];
uniform bool spot;
uniform int falloff; // 0 linear, 1 flat, 2 exponential
uniform float cutoff;
uniform bool specular;
uniform vec3 eye;

varying vec3 v_position;
varying vec3 v_normal;

float strength(float lambert)
{
    if (falloff == 2)
        return lambert > 0.0 ? pow(lambert, 10.0 * cutoff) : 0.0;
    if (lambert <= cutoff)
        return 0.0;
    return falloff == 1 ? 1.0 : lambert;
}

void main()
{
    vec3 color = vec3(0.1);
    for (int i = 0; i < MAX_LIGHTS; i++) {
        if (i >= light_count)
            break;
        // The tutorial's spot light: bend the normal against the light's direction.
        vec3 facing = normalize(spot ? v_normal - light_directions[i] : v_normal);
        vec3 to_light = normalize(light_positions[i] - v_position);
        color += light_colors[i] * strength(dot(facing, to_light));

        // Phong adds a highlight where the light's reflection heads for the eye.
        float mirrored = dot(reflect(-to_light, normalize(v_normal)), normalize(eye - v_position));
        if (specular && mirrored > 0.0)
            color += light_colors[i] * pow(mirrored, 24.0);
    }
    gl_FragColor = vec4(color, 1.0);
}
