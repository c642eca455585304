// The stained glass, for the panes themselves and for the light that they throw.
precision highp float;

const vec3 FLAME = vec3(0.0, 0.82, 0.0);

vec3 hue(float turn)
{
    return clamp(0.5 + 0.62 * cos(6.2832 * (turn + vec3(0.0, 0.36, 0.62))), 0.06, 1.0);
}

// What passes through the lantern's six walls on the way from the flame to this place.
vec3 glass_towards(vec3 place, float blur)
{
    vec3 ray = place - FLAME;
    float angle = atan(ray.x, ray.z), side = floor(angle / 1.0472 + 0.5), off = angle - side * 1.0472;
    vec2 p = 0.5 * vec2(abs(tan(off)), ray.y / (length(ray.xz) * cos(off) + 0.0001));

    // A clear oval ringed by petals, diamonds round that, and lead between them all.
    vec2 oval = vec2(p.x, 0.68 * (p.y - 0.14));
    float radius = length(oval), turn = atan(oval.x, oval.y) * 2.5465;
    vec2 grid = vec2(p.x * 1.5 + p.y, p.x * 1.5 - p.y) * 3.6, cell = floor(grid);
    vec2 inside = 0.5 - abs(fract(grid) - 0.5);
    float lead = min(min(inside.x, inside.y) / 6.0, radius - 0.235);
    vec3 tint = hue(0.36 + 0.14 * mod(cell.x * 2.0 + cell.y * 3.0 + abs(side), 5.0));
    if (radius < 0.235) {
        lead = min(0.235 - radius, abs(radius - 0.16));
        if (radius > 0.16)
            lead = min(lead, (0.5 - abs(fract(turn) - 0.5)) * radius * 0.4);
        tint = radius < 0.16 ? vec3(1.0, 0.9, 0.75) : hue(0.98 - 0.11 * mod(floor(turn), 2.0));
    }
    float frame = min(0.275 - p.x, min(p.y + 0.66, 0.56 - p.y));
    return tint * smoothstep(0.006 - blur, 0.011 + blur, min(lead, frame));
}
