/* A fix as settings of three.js. */
#include "inspector/fixes/objects.h"
#include "inspector/fixes/settings.h"

#include <ctype.h>
#include <stb_ds.h>
#include <string.h>

static bool fact_is(const Writer *writer, const Action *action, const char *key, const char *value)
{
    return strcmp(action_fact(writer->before, action, key).text, value) == 0;
}

/* Blending */

/* GL's ONE_MINUS_SRC_ALPHA is "OneMinusSrcAlpha". */
static Message factor_name(GLenum factor)
{
    Message name = {""};
    bool starts_word = true;
    for (const char *at = enum_name('F', factor); *at; at++) {
        if (*at != '_')
            message_add(&name, "%c", starts_word ? *at : tolower((unsigned char)*at));
        starts_word = *at == '_';
    }
    return name;
}

/* The factors are in use only with CustomBlending, so without that they may be anything. */
static void write_factors(Writer *writer, const char *material, const Action *draw, Blend new)
{
    const Blend *old = &draw->blend;
    bool is_custom = fact_is(writer, draw, "blending", "custom");
    bool sets_color = !is_custom || old->src_rgb != new.src_rgb || old->dst_rgb != new.dst_rgb;
    if (!is_custom)
        write_line(writer, "%s.blending = THREE.CustomBlending;", material);
    if (!is_custom || old->src_rgb != new.src_rgb)
        write_line(writer, "%s.blendSrc = THREE.%sFactor;", material,
                   factor_name(new.src_rgb).text);
    if (!is_custom || old->dst_rgb != new.dst_rgb)
        write_line(writer, "%s.blendDst = THREE.%sFactor;", material,
                   factor_name(new.dst_rgb).text);

    /* Unless alpha's factors are set, they follow the colour's. */
    if (sets_color || old->src_alpha != new.src_alpha)
        write_line(writer, "%s.blendSrcAlpha = THREE.%sFactor;", material,
                   factor_name(new.src_alpha).text);
    if (sets_color || old->dst_alpha != new.dst_alpha)
        write_line(writer, "%s.blendDstAlpha = THREE.%sFactor;", material,
                   factor_name(new.dst_alpha).text);
}

static void write_transparent(Writer *writer, const char *material, Changed draw)
{
    if (!action_has(writer->before, draw.old, "transparent"))
        write_line(writer, "%s.transparent = true;", material);
    if (draw.new->blend.src_rgb == GL_ONE)
        write_factors(writer, material, draw.old, draw.new->blend);
    else if (!fact_is(writer, draw.old, "blending", "normal"))
        write_line(writer, "%s.blending = THREE.NormalBlending;", material);
    write_line(writer, "%s.needsUpdate = true;", material);
}

/* Premultiplying */

/* The library's shaders light a straight colour, so the texel is divided by its alpha once it has
 * been filtered. The browser premultiplies sRGB bytes, so they are decoded only after that. */
static void write_shader_patch(Writer *writer, const char *material, const Action *draw)
{
    bool is_srgb = action_has(writer->before, draw, "srgb");
    if (is_srgb)
        write_line(writer, "%s.map.colorSpace = THREE.NoColorSpace; // The shader decodes it now.",
                   material);
    write_line(writer, "// The shader expects straight colours, so it divides by alpha after the "
                       "filter.");
    bool is_patched = action_has(writer->before, draw, "patched");
    write_line(writer,
               is_patched ? "// At the start of the function in %s.onBeforeCompile:"
                          : "%s.onBeforeCompile = (shader) => {",
               material);
    write_line(writer, "  const readsMap = \"#include <map_%sfragment>\";",
               fact_is(writer, draw, "type", "Points") ? "particle_" : "");
    write_line(writer, "  shader.fragmentShader = shader.fragmentShader.replace(readsMap, `");
    write_line(writer, "    vec4 tint = diffuseColor;");
    write_line(writer, "    diffuseColor = vec4(1.0);");
    write_line(writer, "    ${readsMap}");
    write_line(writer, "    diffuseColor.rgb /= max(diffuseColor.a, 0.001);");
    write_line(writer, "    diffuseColor = tint * %s;`);",
               is_srgb ? "sRGBTransferEOTF(diffuseColor)" : "diffuseColor");
    if (!is_patched)
        write_line(writer, "};");
}

static void write_premultiply(Writer *writer, const char *material, Changed draw)
{
    const Script *script = writer->before;
    Message path = action_fact(script, draw.old, "texture");
    Message texture = message("%s.%s", material, path.text[0] ? path.text : "map");
    if (action_has(script, draw.old, "bitmap"))
        write_line(writer,
                   "%s.image = await createImageBitmap(%s.image, { premultiplyAlpha: "
                   "\"premultiply\" });",
                   texture.text, texture.text);
    write_line(writer, "%s.premultiplyAlpha = true;", texture.text);
    write_line(writer, "%s.needsUpdate = true;", texture.text);

    /* A sprite's shader ignores this setting, so its straight colour keeps the straight blend. */
    bool is_custom = fact_is(writer, draw.old, "blending", "custom");
    bool is_premultiplied = draw.old->blend.src_rgb == GL_ONE;
    bool has_own_shader = action_has(script, draw.old, "own_shader");
    if (!is_premultiplied && !is_custom && !fact_is(writer, draw.old, "type", "Sprite"))
        write_line(writer, "%s.premultipliedAlpha = true;", material);
    write_line(writer, "%s.needsUpdate = true;", material);
    if (!has_own_shader)
        write_shader_patch(writer, material, draw.old);
    else if (is_premultiplied)
        write_line(writer, "// In its shader, no longer multiply the colour by the texel's alpha.");
    else if (is_custom)
        write_factors(writer, material, draw.old, draw.new->blend);
}

/* The material */

static void write_blend(Writer *writer, const char *material, Changed draw)
{
    /* three.js has no mask for alpha alone, but these factors do the same. */
    static const Blend keeps_alpha = {
        .src_rgb = GL_ONE, .dst_rgb = GL_ZERO, .src_alpha = GL_ZERO, .dst_alpha = GL_ONE};
    const Blend *old = &draw.old->blend, *new = &draw.new->blend;
    if (draw.new->unfringed)
        write_premultiply(writer, material, draw);
    else if (new->enabled && !old->enabled)
        write_transparent(writer, material, draw);
    else if (blend_function_differs(old, new))
        write_factors(writer, material, draw.old, *new);
    else if (old->writes[3] != new->writes[3])
        write_factors(writer, material, draw.old, keeps_alpha);
}

/* Blending of another kind does not need `transparent`, but without it an object counts as opaque.
 */
static bool is_among_opaque(const Writer *writer, const Action *action)
{
    return action->event->state.blend.enabled && !action_has(writer->before, action, "transparent");
}

static void write_two_passes(Writer *writer, const char *material, const Action *draw)
{
    write_line(writer, "// A transparent material with `side: THREE.DoubleSide` can draw its back "
                       "faces first.");
    if (is_among_opaque(writer, draw))
        write_line(writer, "%s.transparent = true;", material);
    if (!action_has(writer->before, draw, "two_passes"))
        write_line(writer, "%s.forceSinglePass = false;", material);
}

/* three.js turns the signs round for reversed depth. */
static void write_offset(Writer *writer, const char *material, Changed draw)
{
    bool has_offset = draw.old->event->traits & USES_POLYGON_OFFSET;
    const char *set = has_offset ? "-= " : "= -";
    if (!has_offset)
        write_line(writer, "%s.polygonOffset = true;", material);
    write_line(writer, "%s.polygonOffsetFactor %s1;", material, set);
    write_line(writer, "%s.polygonOffsetUnits %s%d;", material, set,
               offset_units(writer, draw.new));
}

static void write_material(Writer *writer, const char *material, Changed draw)
{
    const Action *old = draw.old, *new = draw.new;
    write_blend(writer, material, draw);
    if (old->depth.test != new->depth.test)
        write_line(writer, "%s.depthTest = true;", material);
    if (old->depth.write != new->depth.write)
        write_line(writer, "%s.depthWrite = %s;", material, new->depth.write ? "true" : "false");
    if (new->faces != old->faces)
        write_two_passes(writer, material, old);
    if (new->depth_offset)
        write_offset(writer, material, draw);
    if (new->cutoff > 0 && action_has(writer->before, old, "own_shader"))
        write_own_discard(writer, new->cutoff);
    else if (new->cutoff > 0)
        write_line(writer, "%s.alphaTest = %.2f;", material, new->cutoff);
}

/* The order */

static bool is_in_queue(const Writer *writer, const Change *order, const Action *action)
{
    return action->summary.pixels > 0 &&
           (action_has(writer->before, action, "transparent") || change_includes(order, action));
}

/* A group's renderOrder counts before that of its objects. */
static bool groups_decide(const Writer *writer, const Change *order)
{
    const Script *script = writer->before;
    const Action *previous = NULL;
    FOR_EACH_ACTION (action, writer->after) {
        if (!is_in_queue(writer, order, action))
            continue;
        if (previous && action_number(script, action, "group_order") <
                            action_number(script, previous, "group_order"))
            return true;
        previous = action;
    }
    return false;
}

static void write_place(Writer *writer, const Action *action, double place, bool levels_group)
{
    const Script *script = writer->before;
    Message mesh = introduce_mesh(writer, &three_dialect, action);
    if (is_among_opaque(writer, action))
        write_line(writer, "%s.transparent = true;",
                   material_in(writer, &three_dialect, mesh.text, action).text);
    if (levels_group && action_has(script, action, "group_order"))
        write_line(writer, "%s.%s.renderOrder = 0; // Its group's order would count first.",
                   mesh.text, action_fact(script, action, "group").text);
    if (action_number(script, action, "order") != place)
        write_line(writer, "%s.renderOrder = %.0f;", mesh.text, place);
}

/* The moved objects get numbers above those of all that stay before them. So does whatever follows
 * them, unless its own number is high enough. Where the old order is lost, all get numbers. */
static void write_order(Writer *writer, const Change *order)
{
    const Script *script = writer->before;
    bool levels_groups = groups_decide(writer, order);
    bool is_unsorted = action_has(script, script_action(script, order->events[0]), "unsorted");
    if (is_unsorted)
        write_line(writer, "// For the renderer, which ignores renderOrder unless it "
                           "sorts:\nrenderer.sortObjects = true;");

    double highest = 0;
    bool has_begun = false;
    int last_object = 0, listed = 0;
    FOR_EACH_ACTION (action, writer->after) {
        bool is_moved = change_includes(order, action);
        has_begun = is_draw(action) && (has_begun || is_moved);
        if (!is_in_queue(writer, order, action) || object_of(script, action) == last_object)
            continue;
        last_object = object_of(script, action);
        double own = action_number(script, action, "order");
        bool keeps_own =
            !is_moved && !levels_groups && !is_unsorted && (!has_begun || own > highest);
        highest = keeps_own ? fmax(highest, own) : floor(highest) + 1;
        listed += !keeps_own;
        if (listed > 2 * MOST_OBJECTS_LISTED) {
            write_line(writer, "// Give the remaining transparent objects a renderOrder of %.0f.",
                       highest);
            return;
        }
        bool is_there = own == highest && !levels_groups && !is_among_opaque(writer, action);
        if (!keeps_own && !is_there)
            write_place(writer, action, highest, levels_groups);
    }
}

const Dialect three_dialect = {
    .find_by_name = "getObjectByName",
    .material_list = "",
    .screen_depth = "Give the WebGLRenderer the option `depth: true`.",
    .offscreen_depth = "Give the WebGLRenderTarget the option `depthBuffer: true`.",
    .write_material = write_material,
    .write_order = write_order,
};
