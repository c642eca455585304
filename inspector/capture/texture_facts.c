#include "inspector/capture/texture_facts.h"

#include "inspector/capture/gl_constants.h"
#include "inspector/capture/program_facts.h"
#include "inspector/capture/reader.h"
#include "inspector/capture/texture_uploads.h"

#include <stb_ds.h>

GLenum texture_binding_of(GLenum target)
{
    switch (target) {
    case GL_TEXTURE_2D_MULTISAMPLE:
        return GL_TEXTURE_BINDING_2D_MULTISAMPLE;
    case GL_TEXTURE_RECTANGLE:
        return GL_TEXTURE_BINDING_RECTANGLE;
    case GL_TEXTURE_CUBE_MAP:
        return GL_TEXTURE_BINDING_CUBE_MAP;
    case GL_TEXTURE_2D_ARRAY:
        return GL_TEXTURE_BINDING_2D_ARRAY;
    case GL_TEXTURE_3D:
        return GL_TEXTURE_BINDING_3D;
    default:
        return GL_TEXTURE_BINDING_2D;
    }
}

static void add_bound(BoundTextures *bound, int unit, GLenum sampler_type)
{
    GLenum target = sampler_type == GL_SAMPLER_2D_MULTISAMPLE ? GL_TEXTURE_2D_MULTISAMPLE
                    : sampler_type == GL_SAMPLER_2D_RECT      ? GL_TEXTURE_RECTANGLE
                                                              : GL_TEXTURE_2D;
    for (int i = 0; i < bound->count; i++)
        if (bound->list[i].unit == unit)
            return;
    if (bound->count == MAX_DRAW_TEXTURES)
        return;
    glActiveTexture(GL_TEXTURE0 + unit);
    bound->list[bound->count++] = (BoundTexture){.name = gl_integer(texture_binding_of(target)),
                                                 .target = target,
                                                 .unit = unit,
                                                 .holds_colors = sampler_type == GL_SAMPLER_2D};
}

BoundTextures bound_textures(const SavedGl *saved)
{
    BoundTextures bound = {0};
    ProgramFacts facts = draw_facts((GLuint)saved->program);
    for (int i = 0; i < facts.sampler_count; i++) {
        GLint unit = 0;
        glGetUniformiv(facts.samplers[i].program, facts.samplers[i].location, &unit);
        add_bound(&bound, unit, facts.samplers[i].type);
    }
    bool is_fixed = newer_gl.fixed_function && !facts.has_fragment_shader;
    int fixed_units = is_fixed ? gl_integer(GL_MAX_TEXTURE_UNITS) : 0;
    for (int unit = 0; unit < fixed_units; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        if (glIsEnabled(GL_TEXTURE_2D))
            add_bound(&bound, unit, GL_SAMPLER_2D);
    }
    glActiveTexture(saved->active_texture);
    return bound;
}

static bool is_srgb(GLenum format)
{
    return (format >= GL_SRGB && format <= GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT) ||
           format == GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM || format == GL_COMPRESSED_SRGB8_ETC2 ||
           format == GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC;
}

/* A sampler object on the active unit overrides the texture's own filter. */
static GLenum filter_of(const BoundTexture *bound, GLenum name)
{
    GLint filter = GL_NEAREST;
    GLint sampler = newer_gl.bind_sampler ? gl_integer(GL_SAMPLER_BINDING) : 0;
    if (sampler)
        newer_gl.get_sampler_parameter(sampler, name, &filter);
    else if (bound->target != GL_TEXTURE_2D_MULTISAMPLE)
        glGetTexParameteriv(bound->target, name, &filter);
    return (GLenum)filter;
}

static Texture describe(const BoundTexture *bound)
{
    glActiveTexture(GL_TEXTURE0 + bound->unit);
    TextureUpload upload = texture_upload_of(bound->name);
    GLint format = (GLint)upload.format;
    if (newer_gl.get_level_parameter) {
        newer_gl.get_level_parameter(bound->target, 0, GL_TEXTURE_WIDTH, &upload.width);
        newer_gl.get_level_parameter(bound->target, 0, GL_TEXTURE_HEIGHT, &upload.height);
        newer_gl.get_level_parameter(bound->target, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
    }
    return (Texture){.width = upload.width,
                     .height = upload.height,
                     .min_filter = filter_of(bound, GL_TEXTURE_MIN_FILTER),
                     .mag_filter = filter_of(bound, GL_TEXTURE_MAG_FILTER),
                     .traits = (upload.is_blank ? 0 : UPLOADED_FROM_ARRAY) |
                               (is_srgb((GLenum)format) ? TEXTURE_IS_SRGB : 0)};
}

/* From 1; or 0 if the capture has no room for another. */
static int number_of(TextureNames *names, Capture *capture, const BoundTexture *bound)
{
    Texture texture = describe(bound);
    int count = (int)arrlen(capture->textures);
    for (int i = 0; i < count; i++)
        if (names->list[i].name == bound->name && !names->list[i].was_replaced &&
            capture->textures[i].min_filter == texture.min_filter &&
            capture->textures[i].mag_filter == texture.mag_filter)
            return i + 1;
    if (count == MAX_CAPTURE_TEXTURES)
        return 0;

    /* A demo's capture has no pass for its own targets, so their texels would pass for an image. */
    bool is_demos_target = capture->source == FROM_DEMO && !(texture.traits & UPLOADED_FROM_ARRAY);
    names->list[count] = (struct TextureName){
        .name = bound->name,
        .can_give_texels = bound->holds_colors && texture.width > 0 && !is_demos_target};
    arrput(capture->textures, texture);
    return count + 1;
}

void note_textures(TextureNames *names, Capture *capture, const SavedGl *saved, Event *event)
{
    BoundTextures bound = bound_textures(saved);
    int listed = 0;
    for (int i = 0; i < bound.count; i++) {
        int number = bound.list[i].name ? number_of(names, capture, &bound.list[i]) : 0;
        if (number)
            event->textures[listed++] = number;
    }
    glActiveTexture(saved->active_texture);
}

static bool has_transparent_fragment(const Event *event)
{
    for (size_t i = 0; i < event_fragment_count(event); i++)
        if (colors_at(event->colors, i).w < 1)
            return true;
    return false;
}

void note_texels(TextureNames *names, Capture *capture, Reader *reader, const Event *event)
{
    for (int i = 0; i < MAX_DRAW_TEXTURES && event->textures[i]; i++) {
        const struct TextureName *name = &names->list[event->textures[i] - 1];
        Texture *texture = &capture->textures[event->textures[i] - 1];
        if (!name->can_give_texels || colors_exist(texture->texels.colors))
            continue;
        if (names->with_texels == MAX_TEXTURES_WITH_TEXELS || !reader->can_switch_programs ||
            !has_transparent_fragment(event))
            return;
        texture->texels =
            sample_texture_plainly(reader, name->name, min_int(texture->width, MAX_TEXELS_SIDE),
                                   min_int(texture->height, MAX_TEXELS_SIDE));
        capture->bytes += sizeof(Pixel) * texture->texels.width * texture->texels.height;
        names->with_texels++;
    }
}

void note_texture_replaced(TextureNames *names, const Capture *capture, GLuint name)
{
    for (int i = 0; i < arrlen(capture->textures); i++)
        names->list[i].was_replaced |= names->list[i].name == name;
}
