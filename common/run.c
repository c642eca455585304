#include "run.h"

#include "built_in.h"
#include "load/model_json.h"

#include <string.h>

static GLenum factor_named(const char *name)
{
    for (const Control *c = demo.controls; c < demo.controls + demo.control_count; c++)
        if (c->kind == CONTROL_CHOICE && strcmp(c->name, name) == 0)
            return *c->choice;
    return GL_ZERO;
}

static bool mixes_constants(GLenum color, GLenum alpha)
{
    return (color == GL_CONSTANT_COLOR || color == GL_ONE_MINUS_CONSTANT_COLOR) &&
           (alpha == GL_CONSTANT_ALPHA || alpha == GL_ONE_MINUS_CONSTANT_ALPHA);
}

bool factors_allowed(Message *reason)
{
    GLenum src = factor_named("src"), dst = factor_named("dst");
    if (dst == GL_SRC_ALPHA_SATURATE || factor_named("alpha-dst") == GL_SRC_ALPHA_SATURATE)
        return fail(reason,
                    "--%s SRC_ALPHA_SATURATE: WebGL and ES 2.0 allow it only as a source factor",
                    dst == GL_SRC_ALPHA_SATURATE ? "dst" : "alpha-dst");
    if (mixes_constants(src, dst) || mixes_constants(dst, src))
        return fail(reason,
                    "--src %s with --dst %s: WebGL refuses a constant colour paired with a "
                    "constant alpha",
                    choice_name(blend_factors, src), choice_name(blend_factors, dst));
    return true;
}

Message step_control(const Control *control, int component, int direction)
{
    /* Skipping ends, at the latest, back where it began; so only skip from an allowed start. */
    Message skipped = {""};
    bool began_allowed = factors_allowed(&(Message){""});
    do
        value_step(control, component, direction);
    while (began_allowed && !factors_allowed(&skipped));
    return skipped;
}

Message press_control(const Control *control, int direction)
{
    if (!control->opposite_of)
        return step_control(control, 0, direction);
    *control->choice = control_in_force(control) ? SWITCH_OFF : SWITCH_ON;
    return (Message){""};
}

bool asset_find(const char *name, Bytes *file, Message *error)
{
    return find_built_in(embedded_assets, "assets", name, file, error);
}

bool asset_load_built_in(const Control *control, Asset *asset, Message *error)
{
    Bytes file;
    if (!control->asset)
        return true;
    if (!asset_find(control->asset, &file, error))
        return false;
    bool loaded = control->kind == CONTROL_IMAGE ? image_decode(file, &asset->image, error)
                                                 : model_parse(file, &asset->model, error);
    return loaded || fail(error, "%s: %s", control->asset, error->text);
}

static void shrink_to_fit_gl(Image *image)
{
    image_scale(image, min_int(image->width, gl_features.max_texture_size),
                min_int(image->height, gl_features.max_texture_size));
}

static void hand_over_model(const Control *control, Asset *asset)
{
    static ModelPart whole = {.index_count = ALL,
                              .image = PART_WEARS_DEMO_TEXTURE,
                              .wrap_s = GL_REPEAT,
                              .wrap_t = GL_REPEAT};
    static const ModelParts in_one_part = {.list = &whole, .count = 1};
    for (int i = 0; i < asset->parts.image_count; i++)
        shrink_to_fit_gl(&asset->parts.images[i]);
    control->use_model(asset->model.vertices ? &asset->model : NULL);
    if (control->use_parts)
        control->use_parts(asset->parts.count > 0 ? &asset->parts : &in_one_part);
}

void asset_hand_over(const Control *control, Asset *asset)
{
    if (control->kind == CONTROL_MODEL) {
        hand_over_model(control, asset);
        return;
    }
    shrink_to_fit_gl(&asset->image);
    control->use_image(&asset->image);
    image_free(&asset->image);
}
