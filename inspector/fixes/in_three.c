/* A fix as settings of three.js. */
#include "inspector/fixes/objects.h"
#include "inspector/fixes/writer.h"
#include "inspector/simulate/intent.h"

#include <stb_ds.h>
#include <stdlib.h>

static const char *factor_name(GLenum factor)
{
    switch (factor) {
    case GL_ONE:
        return "One";
    case GL_SRC_ALPHA:
        return "SrcAlpha";
    default: /* no fix chooses another */
        return "OneMinusSrcAlpha";
    }
}

/* three.js multiplies by alpha at the end of its shader, after lighting and sRGB. So the texel,
 * once it has been filtered, is divided by its alpha again. */
static void write_premultiply(Writer *writer, const char *material, const Action *action)
{
    const Texture *texture = texture_of(writer->before, action, 0);
    write_line(writer, "%s.map.premultiplyAlpha = true;", material);
    write_line(writer, "%s.map.needsUpdate = true;", material);
    write_line(writer, "%s.premultipliedAlpha = true;", material);
    write_line(writer, "%s.onBeforeCompile = (shader) => {", material);
    write_line(writer, "  const straight = \"diffuseColor.rgb /= max(%s, 0.001);\";",
               texture && texture->traits & TEXTURE_IS_SRGB ? "pow(diffuseColor.a / opacity, 1.5)"
                                                            : "diffuseColor.a / opacity");
    write_line(writer, "  shader.fragmentShader = shader.fragmentShader.replace(/#include "
                       "<map_(particle_)?fragment>/, `$&\\n${straight}`);");
    write_line(writer, "};");
}

static void write_blend(Writer *writer, const char *material, Changed draw)
{
    const Blend *old = &draw.old->blend, *new = &draw.new->blend;
    if (draw.new->unfringed) {
        write_premultiply(writer, material, draw.old);
    } else if (new->enabled && !old->enabled) {
        write_line(writer, "%s.transparent = true;", material);
    } else if (blend_function_differs(old, new)) {
        bool sets_color = old->src_rgb != new->src_rgb || old->dst_rgb != new->dst_rgb ||
                          blend_is_over(new, GL_SRC_ALPHA);
        write_line(writer, "%s.blending = THREE.CustomBlending;", material);
        if (sets_color) {
            write_line(writer, "%s.blendSrc = THREE.%sFactor;", material,
                       factor_name(new->src_rgb));
            write_line(writer, "%s.blendDst = THREE.%sFactor;", material,
                       factor_name(new->dst_rgb));
        }
        write_line(writer, "%s.blendSrcAlpha = THREE.%sFactor;", material,
                   factor_name(new->src_alpha));
        write_line(writer, "%s.blendDstAlpha = THREE.%sFactor;", material,
                   factor_name(new->dst_alpha));
    } else if (old->writes[3] != new->writes[3]) {
        write_line(writer, "// Have its shader write alpha 1, or set %s.transparent = true.",
                   material);
    }
}

static void write_material(Writer *writer, const char *material, Changed draw)
{
    const Action *old = draw.old, *new = draw.new;
    write_blend(writer, material, draw);
    if (old->depth.test != new->depth.test)
        write_line(writer, "%s.depthTest = true;", material);
    if (old->depth.write != new->depth.write)
        write_line(writer, "%s.depthWrite = %s;", material, new->depth.write ? "true" : "false");
    if (old->depth.func != new->depth.func)
        write_line(writer, "%s.depthFunc = THREE.LessEqualDepth;", material);
    if (new->cutoff > 0)
        write_line(writer, "%s.alphaTest = %.2f;", material, new->cutoff);
    if (new->faces != BOTH_FACES) {
        write_line(writer, "// With `side: THREE.DoubleSide`, this draws the back faces and then "
                           "the front faces.");
        write_line(writer, "%s.forceSinglePass = false;", material);
    }
    if (new->depth_offset) {
        int units = offset_units(writer, new);
        write_line(writer, "%s.polygonOffset = true;", material);
        write_line(writer, "%s.polygonOffsetFactor = %d;", material, units < 0 ? -1 : 1);
        write_line(writer, "%s.polygonOffsetUnits = %d;", material, units);
    }
    if (new->unfringed || new->blend.enabled != old->blend.enabled)
        write_line(writer, "%s.needsUpdate = true;", material);
}

static bool is_listed(const Change *order, const Action *action)
{
    for (int i = 0; i < arrlen(order->events); i++)
        if (order->events[i] == action->index)
            return true;
    return false;
}

static double render_order(const Writer *writer, const Action *action)
{
    return strtod(action_fact(writer->before, action, "order").text, NULL);
}

/* The moved objects get numbers above those of all that stay before them. So does whatever follows
 * them, unless its own number is high enough. */
static void write_order(Writer *writer, const Change *order)
{
    double highest = 0;
    bool has_begun = false;
    int last_object = 0, listed = 0;
    FOR_EACH_ACTION (action, writer->after) {
        bool is_moved = is_listed(order, action);
        bool is_transparent = action_fact(writer->before, action, "transparent").text[0] == '1';
        has_begun = is_draw(action) && (has_begun || is_moved);
        if (action->summary.pixels == 0 || object_of(writer->before, action) == last_object ||
            !(is_moved || is_transparent))
            continue;
        last_object = object_of(writer->before, action);
        if (!is_moved && (!has_begun || render_order(writer, action) > highest)) {
            highest = fmax(highest, render_order(writer, action));
        } else if (listed++ < 2 * MOST_OBJECTS_LISTED) {
            highest = floor(highest) + 1;
            write_line(writer, "%s.renderOrder = %.0f;",
                       introduce_mesh(writer, &three_dialect, action).text, highest);
        }
    }
}

const Dialect three_dialect = {.find_by_name = "getObjectByName",
                               .write_material = write_material,
                               .write_order = write_order};
