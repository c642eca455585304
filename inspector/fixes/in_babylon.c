/* A fix as settings of Babylon.js. */
#include "inspector/fixes/objects.h"
#include "inspector/fixes/settings.h"

#include <stb_ds.h>

/* In a premultiplied mode, the library's own shaders multiply by alpha once more. So with them it
 * is the texture that must change. */
static void write_blend(Writer *writer, const char *material, Changed draw)
{
    const Blend *old = &draw.old->blend, *new = &draw.new->blend;
    bool has_own_shader = action_has(writer->before, draw.old, "own_shader");
    if (draw.new->unfringed) {
        write_line(writer,
                   "// Babylon.js has no setting for this. In the texture's image file, give "
                   "the clear pixels");
        write_line(writer, "// the colour of the nearest edge. Image tools call that \"alpha "
                           "bleeding\" or \"dilation\".");
    } else if (new->enabled && !old->enabled) {
        write_line(writer, "%s.transparencyMode = BABYLON.Material.MATERIAL_ALPHABLEND;", material);
    } else if (new->src_rgb == GL_ONE && old->src_rgb != GL_ONE && !has_own_shader) {
        write_line(writer,
                   "// Give its texture an image whose colours are not multiplied by alpha.");
    } else if (blend_function_differs(old, new)) {
        write_line(writer, "%s.alphaMode = BABYLON.Constants.%s;", material,
                   new->src_rgb == GL_ONE ? "ALPHA_PREMULTIPLIED_PORTERDUFF"
                                          : "ALPHA_LAYER_ACCUMULATE");
    } else if (old->writes[3] != new->writes[3]) {
        write_line(writer, "// Make its shader write alpha 1, or give the engine the option "
                           "`alpha: false`.");
    }
}

/* An opaque material writes depth unless that is disabled. One that blends must be forced to. */
static void write_depth_write(Writer *writer, const char *material, Changed draw)
{
    const Script *script = writer->before;
    bool blends = draw.new->blend.enabled, is_forced = action_has(script, draw.old, "forces_depth");
    if (!draw.new->depth.write) {
        write_line(writer, "%s.%s;", material,
                   blends && is_forced ? "forceDepthWrite = false" : "disableDepthWrite = true");
        return;
    }
    bool is_disabled = action_has(script, draw.old, "disables_depth");
    if (is_disabled)
        write_line(writer, "%s.disableDepthWrite = false;", material);
    if (!is_forced && (blends || !is_disabled))
        write_line(writer, "%s.forceDepthWrite = true;", material);
}

static void write_discard(Writer *writer, const char *material, Changed draw)
{
    if (action_has(writer->before, draw.old, "own_shader")) {
        write_own_discard(writer, draw.new->cutoff);
        return;
    }
    write_line(writer, "%s.transparencyMode = BABYLON.Material.MATERIAL_ALPHATESTANDBLEND;",
               material);
    write_line(writer, "%s.alphaCutOff = %.2f;", material, draw.new->cutoff);
}

static void write_material(Writer *writer, const char *material, Changed draw)
{
    const Action *old = draw.old, *new = draw.new;
    write_blend(writer, material, draw);
    if (old->depth.test != new->depth.test)
        write_line(writer, "// Remove your call of engine.setDepthBuffer(false) before this mesh.");
    if (old->depth.write != new->depth.write)
        write_depth_write(writer, material, draw);
    if (new->faces != old->faces)
        write_line(writer, "%s.separateCullingPass = true;", material);
    if (new->depth_offset) { /* Babylon.js turns the signs round for reversed depth */
        write_line(writer, "%s.zOffset -= 1;", material);
        write_line(writer, "%s.zOffsetUnits -= %d;", material, offset_units(writer, new));
    }
    if (new->cutoff > 0)
        write_discard(writer, material, draw);
}

/* A mesh with no alphaIndex comes last, so the order always lists every transparent mesh. */
static void write_order(Writer *writer, const Change *order)
{
    const Script *script = writer->before;
    int last_object = 0, index = 0;
    for (int i = 0; i < arrlen(order->events); i++) {
        const Action *action = script_action(script, order->events[i]);
        if (object_of(script, action) == last_object)
            continue;
        last_object = object_of(script, action);
        index++;
        if (action_number(script, action, "order") != index)
            write_line(writer, "%s.alphaIndex = %d;",
                       introduce_mesh(writer, &babylon_dialect, action).text, index);
    }
}

const Dialect babylon_dialect = {
    .find_by_name = "getMeshByName",
    .material_list = ".subMaterials",
    .screen_depth = "Give the engine the option `depth: true`.",
    .offscreen_depth = "Give the RenderTargetTexture the option `generateDepthBuffer: true`.",
    .write_material = write_material,
    .write_order = write_order,
};
