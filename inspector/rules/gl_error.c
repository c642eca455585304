/* GL ignores a call that it refuses. Whether that matters depends on what the call was for. */
#include "inspector/capture/hooks.h"
#include "inspector/rules/rule.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* What fixed-function or desktop GL had to switch on, and newer GLs do by themselves or not at all.
 */
static bool is_needless_switch(const char *text)
{
    static const unsigned long needless[] = {GL_TEXTURE_2D,
                                             GL_TEXTURE_CUBE_MAP,
                                             0x0B10 /* POINT_SMOOTH */,
                                             0x0B20 /* LINE_SMOOTH */,
                                             0x0B50 /* LIGHTING */,
                                             0x0B57 /* COLOR_MATERIAL */,
                                             0x0BA1 /* NORMALIZE */,
                                             0x809D /* MULTISAMPLE */,
                                             0x8642 /* PROGRAM_POINT_SIZE */,
                                             0x884F /* TEXTURE_CUBE_MAP_SEAMLESS */,
                                             0x8861 /* POINT_SPRITE */};
    if (begins_with(text, "Disable\t")) /* what cannot be switched on is off */
        return true;
    for (int i = 0; i < COUNT(needless) && begins_with(text, "Enable\t"); i++)
        if (strtoul(text + strlen("Enable\t"), NULL, 10) == needless[i])
            return true;
    return false;
}

static Level level_of(const Capture *capture, const CapturedCall *call)
{
    const char *text = call->text;
    if (call->draw)
        return LEVEL_FINDING;
    /* A texture that such a call leaves unusable is found by black_texture.c. */
    bool only_filters = begins_with(text, "TexParameter") || begins_with(text, "GenerateMipmap");
    if (is_needless_switch(text) || (only_filters && capture->source != FROM_DEMO))
        return LEVEL_NOTE;
    CallId id = call_named(message("%.*s", (int)strcspn(text, "\t"), text).text);
    Role role = id < CALL_COUNT ? call_kinds[id].role : ROLE_OTHER;
    if (begins_with(text, "Uniform") || begins_with(text, "UseProgram") ||
        begins_with(text, "Bind"))
        return LEVEL_HINT; /* the right value may be there already */
    return role != ROLE_OTHER || strstr(text, "Image") || begins_with(text, "Buffer")
               ? LEVEL_FINDING
               : LEVEL_NOTE;
}

static const char *meaning_of(GLenum error)
{
    switch (error) {
    case GL_INVALID_ENUM:
        return "GL_INVALID_ENUM: one of its arguments is not a constant that it takes";
    case GL_INVALID_VALUE:
        return "GL_INVALID_VALUE: one of its numbers is out of range";
    case GL_INVALID_FRAMEBUFFER_OPERATION:
        return "GL_INVALID_FRAMEBUFFER_OPERATION: the framebuffer is incomplete";
    case GL_OUT_OF_MEMORY:
        return "GL_OUT_OF_MEMORY: there is no memory left for it";
    default:
        return "GL_INVALID_OPERATION: it does not fit what is bound or in use at that moment";
    }
}

/* The first of the worst is named, as the later ones often follow from it. */
static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    static const char *const endings[] = {[LEVEL_FINDING] =
                                              "Correct the call, and check with glGetError().",
                                          [LEVEL_HINT] = "Is something missing from the picture?",
                                          [LEVEL_NOTE] = "The picture does not depend on it."};
    const Capture *capture = evidence->script->capture;
    for (int i = 0; i < arrlen(capture->calls); i++) {
        const CapturedCall *call = &capture->calls[i];
        /* Loaders such as GLEW ask a core profile for GL_EXTENSIONS, which is not the user's doing.
         */
        if (!call->error || begins_with(call->text, "GetString") ||
            level_of(capture, call) >= conclusion->level)
            continue;
        conclusion->level = level_of(capture, call);
        conclusion->call = call;
        conclusion->text = message("GL ignored this call, and raised %s. %s",
                                   meaning_of(call->error), endings[conclusion->level]);
    }
}

const Rule gl_error_rule = {
    .kind = "gl-error",
    .symptom = "gl-raises-an-error",
    .lesson = "workbench",
    .concludes = concludes,
    .is_about_frame = true,
};
