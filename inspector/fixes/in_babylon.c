/* A fix as settings of Babylon.js. */
#include "inspector/fixes/objects.h"
#include "inspector/fixes/writer.h"

#include <stb_ds.h>

static void write_blend(Writer *writer, const char *material, Changed draw)
{
    const Blend *old = &draw.old->blend, *new = &draw.new->blend;
    if (draw.new->unfringed)
        write_line(writer, "// Premultiply its texture's image, or fill the clear texels with the "
                           "colour of the edge.");
    if (new->enabled && !old->enabled)
        write_line(writer, "%s.transparencyMode = BABYLON.Material.MATERIAL_ALPHABLEND;", material);
    else if (blend_function_differs(old, new))
        write_line(writer, "%s.alphaMode = BABYLON.Constants.%s;", material,
                   new->src_rgb == GL_ONE ? "ALPHA_PREMULTIPLIED_PORTERDUFF"
                                          : "ALPHA_LAYER_ACCUMULATE");
    else if (old->writes[3] != new->writes[3])
        write_line(writer,
                   "// Have its shader write alpha 1, or make the engine with `alpha: false`.");
}

static void write_material(Writer *writer, const char *material, Changed draw)
{
    const Action *old = draw.old, *new = draw.new;
    write_blend(writer, material, draw);
    if (old->depth.test != new->depth.test || old->depth.func != new->depth.func)
        write_line(writer, "%s.depthFunction = BABYLON.Constants.%s;", material,
                   writer->before->depth_is_reversed ? "GEQUAL" : "LEQUAL");
    if (old->depth.write != new->depth.write) {
        write_line(writer, "%s.forceDepthWrite = %s;", material,
                   new->depth.write ? "true" : "false");
        write_line(writer, "%s.disableDepthWrite = %s;", material,
                   new->depth.write ? "false" : "true");
    }
    if (new->cutoff > 0) {
        write_line(writer, "%s.transparencyMode = BABYLON.Material.MATERIAL_ALPHATESTANDBLEND;",
                   material);
        write_line(writer, "%s.alphaCutOff = %.2f;", material, new->cutoff);
    }
    if (new->faces != BOTH_FACES)
        write_line(writer, "%s.separateCullingPass = true;", material);
    if (new->depth_offset) {
        int units = -abs(
            offset_units(writer, new)); /* Babylon.js turns the sign round for reversed depth */
        write_line(writer, "%s.zOffset = -1;", material);
        write_line(writer, "%s.zOffsetUnits = %d;", material, units);
    }
}

/* A mesh with no alphaIndex comes last, so the order always lists every transparent mesh. */
static void write_order(Writer *writer, const Change *order)
{
    for (int i = 0, last_object = 0, index = 0; i < arrlen(order->events); i++) {
        const Action *action = script_action(writer->before, order->events[i]);
        if (object_of(writer->before, action) != last_object)
            write_line(writer, "%s.alphaIndex = %d;",
                       introduce_mesh(writer, &babylon_dialect, action).text, ++index);
        last_object = object_of(writer->before, action);
    }
}

const Dialect babylon_dialect = {
    .find_by_name = "getMeshByName", .write_material = write_material, .write_order = write_order};
