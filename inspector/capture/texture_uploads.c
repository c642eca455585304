#include "inspector/capture/texture_uploads.h"

#include "inspector/capture/gl_state.h"

#include <stb_ds.h>

static TextureUpload *uploads; /* an stb_ds array */
static PFNGLTEXIMAGE2DPROC real_tex_image;

static TextureUpload *find(GLuint texture)
{
    for (int i = 0; i < arrlen(uploads); i++)
        if (uploads[i].texture == texture)
            return &uploads[i];
    return NULL;
}

void texture_upload_note(GLenum target, int level, TextureUpload upload)
{
    bool of_cube = target == GL_TEXTURE_CUBE_MAP || (target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X &&
                                                     target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z);
    if (level != 0 || (target != GL_TEXTURE_2D && !of_cube))
        return;
    upload.texture = gl_integer(of_cube ? GL_TEXTURE_BINDING_CUBE_MAP : GL_TEXTURE_BINDING_2D);
    TextureUpload *earlier = find(upload.texture);
    if (earlier)
        *earlier = upload;
    else
        arrput(uploads, upload);
}

TextureUpload texture_upload_of(GLuint texture)
{
    const TextureUpload *upload = find(texture);
    return upload ? *upload : (TextureUpload){.texture = texture};
}

TextureUpload *texture_uploads_exchange(TextureUpload *others)
{
    TextureUpload *old = uploads;
    uploads = others;
    return old;
}

static void GLAD_API_PTR tex_image(GLenum target, GLint level, GLint stored, GLsizei width,
                                   GLsizei height, GLint border, GLenum given, GLenum type,
                                   const void *texels)
{
    texture_upload_note(target, level,
                        (TextureUpload){.width = width,
                                        .height = height,
                                        .format = (GLenum)stored,
                                        .type = type,
                                        .is_blank = !texels});
    real_tex_image(target, level, stored, width, height, border, given, type, texels);
}

void texture_uploads_watch_glad(void)
{
    if (glad_glTexImage2D == tex_image)
        return;
    real_tex_image = glad_glTexImage2D;
    glad_glTexImage2D = tex_image;
}
