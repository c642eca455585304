/* ES 2.0 and WebGL cannot be asked for a texture's size or format, so we note them at the upload.
 */
#pragma once

#include <glad/gles2.h>
#include <stdbool.h>

typedef struct {
    GLuint texture;
    int width, height; /* of level 0 */
    GLenum format, type;
    bool is_blank; /* it was given no texels, as a target's texture is */
} TextureUpload;

/* Notes an upload to the texture that is bound, if it is to level 0 of a 2D texture or a cube map.
 * The upload's own `texture` is ignored. */
void texture_upload_note(GLenum target, int level, TextureUpload upload);

/* Its size is 0 if no upload was noted. */
TextureUpload texture_upload_of(GLuint texture);

/* Each context has its own notes. This takes up another's, and returns those that were in use. */
TextureUpload *texture_uploads_exchange(TextureUpload *others);

/* From now on, every glTexImage2D through glad is noted. This is for our own demos. */
void texture_uploads_watch_glad(void);
