/* GL reads an unusable texture as opaque black, and raises no error. */
#include "inspector/capture/reader.h"
#include "inspector/capture/texture_facts.h"

enum { SAMPLES_A_SIDE = 16 };

/* It frees the picture. */
static bool is_opaque_black(Picture picture)
{
    bool black = true;
    for (int i = 0; i < picture.width * picture.height && black; i++) {
        Pixel pixel = picture.colors.bytes[i];
        black = !pixel.r && !pixel.g && !pixel.b && pixel.a == UINT8_MAX;
    }
    colors_free(&picture.colors);
    return black;
}

static bool has_image(GLuint texture)
{
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glDeleteFramebuffers(1, &framebuffer);
    return complete;
}

static unsigned fault_of(Reader *reader, GLuint texture)
{
    if (!is_opaque_black(sample_texture(reader, texture, SAMPLES_A_SIDE, SAMPLES_A_SIDE)))
        return 0;
    if (!texture)
        return TEXTURE_IS_MISSING;
    if (!is_opaque_black(sample_texture_plainly(reader, texture, SAMPLES_A_SIDE, SAMPLES_A_SIDE)))
        return TEXTURE_IS_INCOMPLETE;
    return has_image(texture) ? 0 : TEXTURE_IS_MISSING;
}

/* Whether the draw has any colour with a white texture on this unit: a shader may ignore it. */
static bool white_would_show(Reader *reader, Piece piece, int unit, const Event *event)
{
    GLuint white;
    Rect box = event->box, corner = {.width = 1, .height = 1};
    reader_aim(reader, reader->targets.bytes.framebuffer, rect_union(box, corner),
               GL_COLOR_BUFFER_BIT, 0);
    glActiveTexture(GL_TEXTURE0 + unit);
    GLint own = gl_integer(GL_TEXTURE_BINDING_2D);
    glGenTextures(1, &white);
    glBindTexture(GL_TEXTURE_2D, white);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, 1, 1, 0);
    piece.issue(piece.context);
    glBindTexture(GL_TEXTURE_2D, own);
    glDeleteTextures(1, &white);
    glActiveTexture(reader->saved.active_texture);

    Colors drawn = colors_allocate((size_t)box.width * (size_t)box.height, false);
    gl_read_colors(&reader->saved, box, drawn);
    bool shows = false;
    for (int i = 0; i < box.width * box.height && !shows; i++)
        shows = event->counts[i] && (drawn.bytes[i].r || drawn.bytes[i].g || drawn.bytes[i].b);
    colors_free(&drawn);
    return shows;
}

static bool came_out_black(const Event *event)
{
    for (size_t i = 0; i < event_fragment_count(event); i++) {
        Pixel color = pixel_from_color(colors_at(event->colors, i));
        if (color.r || color.g || color.b)
            return false;
    }
    return event_fragment_count(event) > 0;
}

void reader_check_textures(Reader *reader, Piece piece, Event *event)
{
    if (!reader->saved.program || !reader->can_switch_programs || !reader_draw_has_color(reader) ||
        !came_out_black(event))
        return;
    BoundTextures bound = bound_textures(&reader->saved);
    for (int i = 0; i < bound.count; i++) {
        const BoundTexture *texture = &bound.list[i];
        unsigned fault = texture->holds_colors ? fault_of(reader, texture->name) : 0;
        if (fault && white_would_show(reader, piece, texture->unit, event))
            event->traits |= fault;
    }
}
