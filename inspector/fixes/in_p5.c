/* A fix as lines of a p5.js sketch. p5.js sets the blending and the depth mask by itself while it
 * draws a shape, so plain GL calls for those would be undone. */
#include "inspector/fixes/recipes.h"

static void add_style(Recipe *recipe, const char *call)
{
    bool has_push = recipe->after.text[0];
    message_add(&recipe->before, "%s%s\n", has_push ? "" : "push();\n", call);
    if (!has_push)
        message_add(&recipe->after, "pop();\n");
}

/* Its BLEND mode is ONE, ONE_MINUS_SRC_ALPHA, so a shader must multiply by alpha itself. */
static void add_blend(Recipe *recipe, const Blend *old, const Blend *new)
{
    if (blend_equal(old, new))
        return;
    if (!blend_is_over(old, GL_ONE))
        add_style(recipe, "blendMode(BLEND);");
    if (new->src_rgb == GL_SRC_ALPHA)
        message_add(&recipe->set_up,
                    "// At the end of its fragment shader (your output may have another name):\n"
                    "gl_FragColor.rgb *= gl_FragColor.a;\n");
}

static void add_discard(Recipe *recipe, float cutoff)
{
    message_add(&recipe->set_up,
                "// At the end of setup():\n"
                "window.cutOut = baseMaterialShader().modify({\n"
                "  \"Inputs getPixelInputs\": `(Inputs inputs) {\n"
                "    if (inputs.color.a < %.2f) discard;\n"
                "    return inputs;\n"
                "  }`,\n"
                "});\n"
                "// If the shape has a shader of your own, put the `discard` into that instead.\n",
                cutoff);
    add_style(recipe, "shader(cutOut);");
}

static void add_depth_mask(Recipe *recipe, bool writes)
{
    if (writes) {
        message_add(&recipe->before, "glDepthMask(GL_TRUE);\n");
        message_add(&recipe->after, "glDepthMask(GL_FALSE);\n");
        return;
    }
    message_add(&recipe->before,
                "glDepthMask(GL_FALSE);\n"
                "drawingContext.depthMask = () => {}; // This stops p5.js from undoing it.\n");
    message_add(&recipe->after, "delete drawingContext.depthMask;\nglDepthMask(GL_TRUE);\n");
}

Recipe p5_recipe(const Writer *writer, Changed draw)
{
    /* p5.js has no setting for these, and only a sketch's own GL calls can cause them. */
    if (draw.new->unfringed || draw.old->blend.writes[3] != draw.new->blend.writes[3] ||
        change_named(writer->fix->changes, "separate-alpha"))
        return gl_recipe(writer, draw);

    Recipe recipe = {0};
    add_blend(&recipe, &draw.old->blend, &draw.new->blend);
    if (draw.new->cutoff > 0)
        add_discard(&recipe, draw.new->cutoff);
    if (draw.old->depth.write != draw.new->depth.write)
        add_depth_mask(&recipe, draw.new->depth.write);
    add_depth_test_and_faces(writer, &recipe, draw);
    return recipe;
}
