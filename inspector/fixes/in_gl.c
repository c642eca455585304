/* A fix as raw GL calls. */
#include "inspector/fixes/recipes.h"

#include <stb_ds.h>

static const char *truth(bool value)
{
    return value ? "GL_TRUE" : "GL_FALSE";
}

static void add_switch(Recipe *recipe, const char *capability, bool old, bool new)
{
    if (old == new)
        return;
    message_add(&recipe->before, "gl%s(%s);\n", new ? "Enable" : "Disable", capability);
    message_add(&recipe->after, "gl%s(%s);\n", old ? "Enable" : "Disable", capability);
}

static void add_blend_function(Message *to, const Blend *blend)
{
    message_add(to, "glBlendFuncSeparate(%s, %s, %s, %s);\n", enum_words('F', blend->src_rgb).text,
                enum_words('F', blend->dst_rgb).text, enum_words('F', blend->src_alpha).text,
                enum_words('F', blend->dst_alpha).text);
}

static void add_blend_equation(Message *to, const Blend *blend)
{
    message_add(to, "glBlendEquationSeparate(%s, %s);\n", enum_words('e', blend->equation_rgb).text,
                enum_words('e', blend->equation_alpha).text);
}

static void add_color_mask(Message *to, const Blend *blend)
{
    message_add(to, "glColorMask(%s, %s, %s, %s);\n", truth(blend->writes[0]),
                truth(blend->writes[1]), truth(blend->writes[2]), truth(blend->writes[3]));
}

static bool blends_by(const Blend *blend, const Blend *function)
{
    return blend->enabled && !blend_function_differs(blend, function);
}

/* GL's state outlives a pass, so the draws of other passes may rely on it too. */
static bool is_still_in_use(const Writer *writer, const Blend *function)
{
    FOR_EACH_ACTION (action, writer->after)
        if (blends_by(&action->blend, function))
            return true;
    const Pass *passes = writer->after->capture->passes;
    for (int i = 0; i < arrlen(passes); i++)
        for (int k = 0; &passes[i] != writer->after->pass && k < arrlen(passes[i].events); k++)
            if (passes[i].events[k].kind == EVENT_DRAW &&
                blends_by(&passes[i].events[k].state.blend, function))
                return true;
    return false;
}

static void add_blend(const Writer *writer, Recipe *recipe, const Blend *old, const Blend *new)
{
    add_switch(recipe, "GL_BLEND", old->enabled, new->enabled);
    if (blend_function_differs(old, new)) {
        add_blend_function(&recipe->before, new);
        if (is_still_in_use(writer, old))
            add_blend_function(&recipe->after, old);
    }
    if (old->equation_rgb != new->equation_rgb || old->equation_alpha != new->equation_alpha) {
        add_blend_equation(&recipe->before, new);
        add_blend_equation(&recipe->after, old);
    }
    if (old->writes[3] != new->writes[3]) {
        add_color_mask(&recipe->before, new);
        add_color_mask(&recipe->after, old);
    }
}

static void add_polygon_offset(const Writer *writer, Recipe *recipe, Changed draw)
{
    int to_the_eye = writer->before->depth_is_reversed ? 1 : -1;
    bool has_offset = draw.old->event->traits & USES_POLYGON_OFFSET;
    add_switch(recipe, "GL_POLYGON_OFFSET_FILL", has_offset, true);
    if (has_offset)
        message_add(&recipe->before, "// It has an offset already. Add that to these numbers.\n");
    message_add(&recipe->before, "glPolygonOffset(%d, %d);\n", to_the_eye,
                to_the_eye * offset_units(writer, draw.new));
}

static void add_two_passes(Recipe *recipe, const Action *old)
{
    message_add(&recipe->before, "glEnable(GL_CULL_FACE);\nglCullFace(GL_FRONT);\n");
    recipe->after =
        message("glCullFace(GL_BACK);\n"
                "// Make the same draw again here. This time it shows its front faces.\n"
                "glDisable(GL_CULL_FACE);\n%s%s",
                old->event->state.cull_face == GL_FRONT ? "glCullFace(GL_FRONT);\n" : "",
                recipe->after.text);
}

void add_depth_test_and_faces(const Writer *writer, Recipe *recipe, Changed draw)
{
    add_switch(recipe, "GL_DEPTH_TEST", draw.old->depth.test, draw.new->depth.test);
    if (draw.new->depth_offset)
        add_polygon_offset(writer, recipe, draw);
    if (draw.new->faces != draw.old->faces)
        add_two_passes(recipe, draw.old);
}

/* A capture does not say which draws share a shader. */
static bool cutoff_would_harm_others(const Writer *writer, float cutoff)
{
    FOR_EACH_ACTION (action, writer->after)
        if (action->summary.pixels > 0 && action->cutoff == 0 && cutoff > 2 * CLEAR_ALPHA &&
            action->summary.least_alpha < cutoff)
            return true;
    return false;
}

static void add_discard(const Writer *writer, Message *to, float cutoff)
{
    if (cutoff_would_harm_others(writer, cutoff))
        message_add(to, "// If other transparent draws share its shader, first give it a copy of "
                        "its own.\n");
    message_add(to,
                "// At the end of its fragment shader (your output may have another name):\n"
                "if (gl_FragColor.a < %.2f) discard;\n",
                cutoff);
    if (writer->before->capture->source == FROM_DESKTOP_GL)
        message_add(to,
                    "// If it has no shader, draw it with glEnable(GL_ALPHA_TEST) and "
                    "glAlphaFunc(GL_GEQUAL, %.2ff).\n",
                    cutoff);
}

static void add_premultiply(const Writer *writer, Message *to, const Action *old)
{
    if (old->blend.src_rgb == GL_ONE)
        message_add(to, "// In its shader, no longer multiply the colour by the texel's alpha.\n");
    else if (old->summary.most_alpha < 1 - CLEAR_ALPHA)
        message_add(to, "// If its shader multiplies alpha by an opacity, multiply the colour by "
                        "that too.\n");
    if (writer->before->capture->source == FROM_WEBGL)
        message_add(to, "// Just before its texture is uploaded:\n"
                        "glPixelStorei(GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL, GL_TRUE);\n"
                        "// Just after that upload:\n"
                        "glPixelStorei(GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL, GL_FALSE);\n"
                        "// An ImageBitmap ignores that flag. Make it with the option "
                        "premultiplyAlpha: \"premultiply\".\n");
    else
        message_add(to,
                    "// Just before its texture is uploaded, where `pixels` are its RGBA bytes:\n"
                    "for (int i = 0; i < width * height; i++) {\n"
                    "    unsigned char *texel = &pixels[4 * i];\n"
                    "    for (int channel = 0; channel < 3; channel++)\n"
                    "        texel[channel] = (texel[channel] * texel[3] + 127) / 255;\n"
                    "}\n");
}

Recipe gl_recipe(const Writer *writer, Changed draw)
{
    Recipe recipe = {0};
    if (draw.new->cutoff > 0)
        add_discard(writer, &recipe.set_up, draw.new->cutoff);
    if (draw.new->unfringed)
        add_premultiply(writer, &recipe.set_up, draw.old);
    add_blend(writer, &recipe, &draw.old->blend, &draw.new->blend);
    if (draw.old->depth.write != draw.new->depth.write) {
        message_add(&recipe.before, "glDepthMask(%s);\n", truth(draw.new->depth.write));
        message_add(&recipe.after, "glDepthMask(%s);\n", truth(draw.old->depth.write));
    }
    add_depth_test_and_faces(writer, &recipe, draw);
    return recipe;
}
