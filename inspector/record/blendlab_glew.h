/* For blendlab_inspect.h, which includes it. glewInit takes no loader, so we replace GLEW's
 * pointers afterwards. The functions of GL 1.1 have no pointers, and reach the recorder by linking.
 */
#pragma once

/* Those of inspector/capture/gl_calls.h that GLEW loads. */
// clang-format off
#define BLENDLAB_GLEW_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BeginConditionalRender) X(BeginQuery) X(BeginQueryARB) \
    X(BeginQueryEXT) X(BeginQueryIndexed) X(BeginTransformFeedback) X(BindAttribLocation) \
    X(BindBuffer) X(BindBufferBase) X(BindBufferRange) X(BindFramebuffer) X(BindFramebufferEXT) \
    X(BindRenderbuffer) X(BindSampler) X(BindTextureUnit) X(BindVertexArray) X(BlendColor) \
    X(BlendEquation) X(BlendEquationEXT) X(BlendEquationSeparate) X(BlendEquationSeparatei) \
    X(BlendEquationi) X(BlendFuncSeparate) X(BlendFuncSeparateEXT) X(BlendFuncSeparatei) \
    X(BlendFunci) X(BlitFramebuffer) X(BlitFramebufferEXT) X(BlitNamedFramebuffer) X(BufferData) \
    X(BufferSubData) X(CheckFramebufferStatus) X(ClearBufferfi) X(ClearBufferfv) X(ClearBufferiv) \
    X(ClearBufferuiv) X(ClearDepthf) X(ClearNamedFramebufferfi) X(ClearNamedFramebufferfv) \
    X(ClearNamedFramebufferiv) X(ClearNamedFramebufferuiv) X(ClearTexImage) X(ClipControl) \
    X(ColorMaski) X(CompileShader) X(CompressedTexImage2D) X(CompressedTexSubImage2D) \
    X(CreateProgram) X(CreateShader) X(DeleteBuffers) X(DeleteFramebuffers) \
    X(DeleteFramebuffersEXT) X(DeleteProgram) X(DeleteRenderbuffers) X(DeleteShader) \
    X(DeleteVertexArrays) X(DepthRangef) X(DetachShader) X(DisableVertexAttribArray) X(Disablei) \
    X(DiscardFramebufferEXT) X(DispatchCompute) X(DrawArraysIndirect) X(DrawArraysInstanced) \
    X(DrawArraysInstancedARB) X(DrawArraysInstancedBaseInstance) X(DrawBuffers) \
    X(DrawElementsBaseVertex) X(DrawElementsIndirect) X(DrawElementsInstanced) \
    X(DrawElementsInstancedARB) X(DrawElementsInstancedBaseInstance) \
    X(DrawElementsInstancedBaseVertex) X(DrawElementsInstancedBaseVertexBaseInstance) \
    X(DrawRangeElements) X(DrawRangeElementsBaseVertex) X(DrawTransformFeedback) \
    X(DrawTransformFeedbackInstanced) X(DrawTransformFeedbackStream) \
    X(DrawTransformFeedbackStreamInstanced) X(EnableVertexAttribArray) X(Enablei) \
    X(EndConditionalRender) X(EndQuery) X(EndQueryARB) X(EndQueryEXT) X(EndQueryIndexed) \
    X(EndTransformFeedback) X(FramebufferRenderbuffer) X(FramebufferRenderbufferEXT) \
    X(FramebufferTexture) X(FramebufferTexture2D) X(FramebufferTexture2DEXT) \
    X(FramebufferTexture3D) X(FramebufferTextureLayer) X(GenBuffers) X(GenFramebuffers) \
    X(GenRenderbuffers) X(GenVertexArrays) X(GenerateMipmap) X(GetActiveAttrib) \
    X(GetActiveUniform) X(GetAttachedShaders) X(GetAttribLocation) X(GetBufferParameteriv) \
    X(GetFramebufferAttachmentParameteriv) X(GetProgramInfoLog) X(GetProgramiv) \
    X(GetRenderbufferParameteriv) X(GetShaderInfoLog) X(GetShaderPrecisionFormat) \
    X(GetShaderSource) X(GetShaderiv) X(GetUniformLocation) X(GetUniformfv) X(GetUniformiv) \
    X(GetVertexAttribPointerv) X(GetVertexAttribfv) X(GetVertexAttribiv) X(InvalidateFramebuffer) \
    X(InvalidateNamedFramebufferData) X(IsBuffer) X(IsFramebuffer) X(IsProgram) X(IsRenderbuffer) \
    X(IsShader) X(LinkProgram) X(MultiDrawArrays) X(MultiDrawArraysIndirect) \
    X(MultiDrawArraysIndirectCount) X(MultiDrawElements) X(MultiDrawElementsBaseVertex) \
    X(MultiDrawElementsIndirect) X(MultiDrawElementsIndirectCount) X(NamedFramebufferDrawBuffer) \
    X(NamedFramebufferDrawBuffers) X(NamedFramebufferRenderbuffer) X(NamedFramebufferTexture) \
    X(NamedFramebufferTexture2DEXT) X(NamedFramebufferTextureLayer) X(PauseTransformFeedback) \
    X(ProgramBinary) X(ReleaseShaderCompiler) X(RenderbufferStorage) \
    X(RenderbufferStorageMultisample) X(ResumeTransformFeedback) X(SampleCoverage) \
    X(SamplerParameteri) X(ShaderBinary) X(ShaderSource) X(StencilFuncSeparate) \
    X(StencilMaskSeparate) X(StencilOpSeparate) X(TexImage2DMultisample) X(TexImage3D) \
    X(TexStorage2D) X(Uniform1f) X(Uniform1fv) X(Uniform1i) X(Uniform1iv) X(Uniform1ui) \
    X(Uniform2f) X(Uniform2fv) X(Uniform2i) X(Uniform2iv) X(Uniform3f) X(Uniform3fv) X(Uniform3i) \
    X(Uniform3iv) X(Uniform4f) X(Uniform4fv) X(Uniform4i) X(Uniform4iv) X(UniformBlockBinding) \
    X(UniformMatrix2fv) X(UniformMatrix3fv) X(UniformMatrix4fv) X(UseProgram) X(ValidateProgram) \
    X(VertexAttrib1f) X(VertexAttrib1fv) X(VertexAttrib2f) X(VertexAttrib2fv) X(VertexAttrib3f) \
    X(VertexAttrib3fv) X(VertexAttrib4f) X(VertexAttrib4fv) X(VertexAttribDivisor) \
    X(VertexAttribIPointer) X(VertexAttribPointer)
// clang-format on

#include <stdio.h>
#include <string.h>

typedef void (*BlendlabGlewFunction)(void);

static inline void blendlab_replace(void *pointer, BlendlabGlewFunction stand_in)
{
    BlendlabGlewFunction loaded;
    memcpy(&loaded, pointer, sizeof loaded);
    if (loaded && stand_in)
        memcpy(pointer, &stand_in, sizeof stand_in);
}

#define BLENDLAB_REPLACE(name) blendlab_replace(&gl##name, load("gl" #name));

static inline void blendlab_watch_glew(BlendlabGlewFunction (*load)(const char *name))
{
    if (!glUseProgram)
        fputs("blendlab: call blendlab_loader after glewInit, or some calls are missed\n", stderr);
    BLENDLAB_GLEW_FUNCTIONS(BLENDLAB_REPLACE)
}
