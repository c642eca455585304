#include "lab/import/gltf_look.h"

#include "lab/system/file.h"

#include <glad/gles2.h>
#include <stb_ds.h>

#define MEMBER(object, key) json_member(&gltf->json, object, key)

static double number_or(const Gltf *gltf, const Token *token, double absent)
{
    double number;
    return token && json_number(&gltf->json, token, &number) ? number : absent;
}

/* glTF uses GL's own numbers. */
static unsigned wrap_mode(const Gltf *gltf, const Token *token)
{
    int mode = json_index(&gltf->json, token, GL_REPEAT);
    return mode == GL_CLAMP_TO_EDGE || mode == GL_MIRRORED_REPEAT ? (unsigned)mode : GL_REPEAT;
}

static int image_of(Gltf *gltf, const Token *texture)
{
    const Token *image = gltf_entry(gltf, IMAGES, texture, "source");
    Message name = message("%d", image ? image->start : 0), error;
    if (shgeti(gltf->images_read, name.text) >= 0)
        return shget(gltf->images_read, name.text);

    Bytes file = {0};
    bool found = gltf_image(gltf, image, &file, &error);
    int added = found ? add_image(gltf->reading, file) : leave_image_out(gltf->reading, error);
    file_free(file);
    shput(gltf->images_read, name.text, added);
    return added;
}

static void use_texture(Gltf *gltf, const Token *reference, Look *look)
{
    const Token *texture = gltf_entry(gltf, TEXTURES, reference, "index");
    const Token *sampler = gltf_entry(gltf, SAMPLERS, texture, "sampler");
    look->part.image = image_of(gltf, texture);
    look->part.wrap_s = wrap_mode(gltf, MEMBER(sampler, "wrapS"));
    look->part.wrap_t = wrap_mode(gltf, MEMBER(sampler, "wrapT"));

    const Token *moved = MEMBER(MEMBER(reference, "extensions"), "KHR_texture_transform");
    look->uv_set = json_index(&gltf->json, MEMBER(reference, "texCoord"), 0);
    look->uv_set = json_index(&gltf->json, MEMBER(moved, "texCoord"), look->uv_set);
    json_numbers(&gltf->json, MEMBER(moved, "offset"), look->uv_offset, 2);
    json_numbers(&gltf->json, MEMBER(moved, "scale"), look->uv_scale, 2);
    look->uv_rotation = number_or(gltf, MEMBER(moved, "rotation"), 0);
}

/* A mask's own alpha moves into its cutoff: texel * alpha < cutoff where texel < cutoff / alpha.
 * That leaves the vertices opaque or clear, which is right even in a demo that has no cutoff. */
static void use_alpha_mode(const Gltf *gltf, const Token *material, Look *look)
{
    const Token *mode = MEMBER(material, "alphaMode");
    if (json_spells(&gltf->json, mode, "BLEND")) {
        look->part.alpha_mode = ALPHA_MODE_BLEND;
    } else if (json_spells(&gltf->json, mode, "MASK")) {
        float cutoff =
            glm_clamp((float)number_or(gltf, MEMBER(material, "alphaCutoff"), 0.5), 0, 2);
        look->part.alpha_mode = ALPHA_MODE_MASK;
        look->part.cutoff = cutoff / fmaxf(look->color.w, 1e-6f);
        look->color.w = look->color.w >= cutoff ? 1 : 0;
    } else {
        look->part.alpha_mode = ALPHA_MODE_OPAQUE;
    }
}

Look look_of(Gltf *gltf, const Token *material)
{
    const Token *pbr = MEMBER(material, "pbrMetallicRoughness");
    const Token *older =
        MEMBER(MEMBER(material, "extensions"), "KHR_materials_pbrSpecularGlossiness");
    const Token *factor = older ? MEMBER(older, "diffuseFactor") : MEMBER(pbr, "baseColorFactor");
    const Token *texture =
        older ? MEMBER(older, "diffuseTexture") : MEMBER(pbr, "baseColorTexture");

    double c[4] = {1, 1, 1, 1};
    json_numbers(&gltf->json, factor, c, 4);
    Look look = {.part = plain_part,
                 .color = glms_vec4_clamp((vec4s){{c[0], c[1], c[2], c[3]}}, 0, 1),
                 .uv_scale = {1, 1}};
    use_alpha_mode(gltf, material, &look);
    if (texture)
        use_texture(gltf, texture, &look);

    Reading *reading = gltf->reading;
    reading->has_materials |= material != NULL;
    if (look.color.w == 0 && look.part.alpha_mode != ALPHA_MODE_OPAQUE)
        model_leave_out(&reading->model, "a material whose alpha makes it invisible");
    if (MEMBER(material, "normalTexture") || MEMBER(material, "emissiveTexture") ||
        MEMBER(material, "occlusionTexture") || MEMBER(pbr, "metallicRoughnessTexture"))
        model_leave_out(&reading->model, "maps other than the colour");
    return look;
}

vec2s look_uv(const Look *look, const double uv[2])
{
    double x = uv[0] * look->uv_scale[0], y = uv[1] * look->uv_scale[1], turn = look->uv_rotation;
    return (vec2s){{look->uv_offset[0] + x * cos(turn) + y * sin(turn),
                    look->uv_offset[1] - x * sin(turn) + y * cos(turn)}};
}

static float srgb_from_linear(float light)
{
    if (light >= 1)
        return 1;
    return light <= 0.0031308f ? 12.92f * light : 1.055f * powf(light, 1 / 2.4f) - 0.055f;
}

/* glTF's colours are amounts of light. The demos draw sRGB values, such as images hold. */
vec4s look_color(const Look *look, vec4s vertex_color)
{
    vec4s color = glms_vec4_clamp(glms_vec4_mul(vertex_color, look->color), 0, 1);
    for (int i = 0; i < 3; i++)
        color.raw[i] = srgb_from_linear(color.raw[i]);
    if (look->part.alpha_mode == ALPHA_MODE_OPAQUE)
        color.w = 1;
    return color;
}
