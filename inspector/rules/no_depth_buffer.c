#include "inspector/rules/late_layer.h"
#include "inspector/rules/rule.h"

static bool explains(Trace *trace, Blame *blame)
{
    if (trace_script(trace)->has_depth)
        return false;
    LateLayer found = find_late_layer(trace, true);
    if (!found.late || !action_of_layer(found.late)->depth.test)
        return false;
    blame->culprit = action_of_layer(found.late);
    return true;
}

static void mend(Script *script, Action *action, int amount)
{
    (void)action, (void)amount;
    script->has_depth = true;
}

static const char *code(const Script *script)
{
    bool on_web = script->capture->source == FROM_WEBGL;
    if (!(script->pass->traits & IS_OFFSCREEN))
        return on_web ? "// Ask for the context with a depth buffer:\n"
                        "const gl = canvas.getContext(\"webgl\", { depth: true });"
                      : "// Ask for a depth buffer before the window is made. With GLFW:\n"
                        "glfwWindowHint(GLFW_DEPTH_BITS, 24);";
    return on_web
               ? "// Once, while the framebuffer is bound; width and height are those of its "
                 "texture:\n"
                 "const depthBuffer = gl.createRenderbuffer();\n"
                 "gl.bindRenderbuffer(gl.RENDERBUFFER, depthBuffer);\n"
                 "gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT16, width, height);\n"
                 "gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, "
                 "depthBuffer);\n"
                 "// Clear it in every frame, with the colour."
               : "// Once, while the framebuffer is bound; width and height are those of its "
                 "texture:\n"
                 "GLuint depth_buffer;\n"
                 "glGenRenderbuffers(1, &depth_buffer);\n"
                 "glBindRenderbuffer(GL_RENDERBUFFER, depth_buffer);\n"
                 "glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, width, height);\n"
                 "glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, "
                 "depth_buffer);\n"
                 "// Clear it in every frame, with the colour.";
}

const Rule no_depth_buffer_rule = {
    .kind = "no-depth-buffer",
    .level = LEVEL_FINDING,
    .text = "The depth test is on, but the target has no depth buffer. So every fragment passes, "
            "and far surfaces cover near ones.",
    .symptom = "my-glass-is-drawn-over-things-in-front-of-it",
    .lesson = "cube",
    .explains = explains,
    .remedy = {.step = "depth-buffer", .mend = mend, .code = code},
};
