/* The GL functions that are watched: each one's role, name and kinds of argument.
 *
 *   e enum   F blend factor   P primitive   m clear mask   b boolean   f float   d double
 *   i int    u unsigned       z size        p pointer      s text      v floats  w ints
 *   L uniform's location      B framebuffer  h short       _ none
 */
#pragma once

// clang-format off
#define ES2_CALLS(X, RETURNING) \
    X(DRAWS, DrawArrays, P,i,i) X(DRAWS, DrawElements, P,i,e,z) X(CLEARS, Clear, m) \
    \
    X(SETS, Enable, e) X(SETS, Disable, e) X(SETS, BlendFunc, F,F) X(SETS, BlendFuncSeparate, F,F,F,F) \
    X(SETS, BlendEquation, e) X(SETS, BlendEquationSeparate, e,e) X(SETS, BlendColor, f,f,f,f) \
    X(SETS, ColorMask, b,b,b,b) X(SETS, DepthMask, b) X(SETS, DepthFunc, e) X(SETS, DepthRangef, f,f) \
    X(SETS, CullFace, e) X(SETS, FrontFace, e) X(SETS, Scissor, i,i,i,i) X(SETS, PolygonOffset, f,f) \
    X(SETS, ClearColor, f,f,f,f) X(SETS, ClearDepthf, f) X(SETS, ClearStencil, i) \
    X(SETS, StencilFunc, e,i,u) X(SETS, StencilFuncSeparate, e,e,i,u) X(SETS, StencilMask, u) \
    X(SETS, StencilMaskSeparate, e,u) X(SETS, StencilOp, e,e,e) X(SETS, StencilOpSeparate, e,e,e,e) \
    X(SETS, SampleCoverage, f,b) \
    \
    X(RETARGETS, BindFramebuffer, e,B) X(RETARGETS, DeleteFramebuffers, i,p) \
    X(RETARGETS, FramebufferTexture2D, e,e,e,u,i) X(RETARGETS, FramebufferRenderbuffer, e,e,e,u) \
    \
    X(SHADES, ActiveTexture, e) X(SHADES, BindTexture, e,u) X(SHADES, GenerateMipmap, e) \
    X(SHADES, TexParameteri, e,e,e) X(SHADES, TexParameterf, e,e,f) \
    X(SHADES, Uniform1f, L,f) X(SHADES, Uniform2f, L,f,f) X(SHADES, Uniform3f, L,f,f,f) \
    X(SHADES, Uniform4f, L,f,f,f,f) X(SHADES, Uniform1i, L,i) X(SHADES, Uniform2i, L,i,i) \
    X(SHADES, Uniform3i, L,i,i,i) X(SHADES, Uniform4i, L,i,i,i,i) \
    X(SHADES, Uniform1fv, L,i,v) X(SHADES, Uniform2fv, L,i,v) X(SHADES, Uniform3fv, L,i,v) \
    X(SHADES, Uniform4fv, L,i,v) X(SHADES, Uniform1iv, L,i,w) X(SHADES, Uniform2iv, L,i,w) \
    X(SHADES, Uniform3iv, L,i,w) X(SHADES, Uniform4iv, L,i,w) \
    \
    X(OTHER, UniformMatrix2fv, L,i,b,p) X(OTHER, UniformMatrix3fv, L,i,b,p) X(OTHER, UniformMatrix4fv, L,i,b,p) \
    X(OTHER, UseProgram, u) X(OTHER, Viewport, i,i,i,i) X(OTHER, LineWidth, f) X(OTHER, Hint, e,e) \
    X(OTHER, Finish, _) X(OTHER, Flush, _) X(OTHER, PixelStorei, e,i) X(OTHER, ReadPixels, i,i,i,i,e,e,p) \
    X(OTHER, GenBuffers, i,p) X(OTHER, DeleteBuffers, i,p) X(OTHER, BindBuffer, e,u) \
    X(OTHER, BufferData, e,z,p,e) X(OTHER, BufferSubData, e,z,z,p) \
    X(OTHER, EnableVertexAttribArray, u) X(OTHER, DisableVertexAttribArray, u) \
    X(OTHER, VertexAttribPointer, u,i,e,b,i,z) \
    X(OTHER, VertexAttrib1f, u,f) X(OTHER, VertexAttrib2f, u,f,f) X(OTHER, VertexAttrib3f, u,f,f,f) \
    X(OTHER, VertexAttrib4f, u,f,f,f,f) X(OTHER, VertexAttrib1fv, u,p) X(OTHER, VertexAttrib2fv, u,p) \
    X(OTHER, VertexAttrib3fv, u,p) X(OTHER, VertexAttrib4fv, u,p) \
    X(OTHER, GenTextures, i,p) X(OTHER, DeleteTextures, i,p) \
    X(OTHER, TexImage2D, e,i,e,i,i,i,e,e,p) X(OTHER, TexSubImage2D, e,i,i,i,i,i,e,e,p) \
    X(OTHER, CopyTexImage2D, e,i,e,i,i,i,i,i) X(OTHER, CopyTexSubImage2D, e,i,i,i,i,i,i,i) \
    X(OTHER, CompressedTexImage2D, e,i,e,i,i,i,i,p) X(OTHER, CompressedTexSubImage2D, e,i,i,i,i,i,e,i,p) \
    X(OTHER, TexParameterfv, e,e,p) X(OTHER, TexParameteriv, e,e,p) \
    X(OTHER, GenFramebuffers, i,p) X(OTHER, GenRenderbuffers, i,p) X(OTHER, DeleteRenderbuffers, i,p) \
    X(OTHER, BindRenderbuffer, e,u) X(OTHER, RenderbufferStorage, e,e,i,i) \
    X(OTHER, ShaderSource, u,i,p,p) X(OTHER, ShaderBinary, i,p,e,p,i) X(OTHER, CompileShader, u) \
    X(OTHER, AttachShader, u,u) X(OTHER, DetachShader, u,u) X(OTHER, DeleteShader, u) \
    X(OTHER, BindAttribLocation, u,u,s) X(OTHER, LinkProgram, u) X(OTHER, ValidateProgram, u) \
    X(OTHER, DeleteProgram, u) X(OTHER, ReleaseShaderCompiler, _) \
    X(OTHER, GetBooleanv, e,p) X(OTHER, GetFloatv, e,p) X(OTHER, GetIntegerv, e,p) \
    X(OTHER, GetActiveAttrib, u,u,i,p,p,p,p) X(OTHER, GetActiveUniform, u,u,i,p,p,p,p) \
    X(OTHER, GetAttachedShaders, u,i,p,p) X(OTHER, GetBufferParameteriv, e,e,p) \
    X(OTHER, GetFramebufferAttachmentParameteriv, e,e,e,p) X(OTHER, GetRenderbufferParameteriv, e,e,p) \
    X(OTHER, GetProgramiv, u,e,p) X(OTHER, GetProgramInfoLog, u,i,p,p) X(OTHER, GetShaderiv, u,e,p) \
    X(OTHER, GetShaderInfoLog, u,i,p,p) X(OTHER, GetShaderPrecisionFormat, e,e,p,p) \
    X(OTHER, GetShaderSource, u,i,p,p) X(OTHER, GetTexParameterfv, e,e,p) X(OTHER, GetTexParameteriv, e,e,p) \
    X(OTHER, GetUniformfv, u,i,p) X(OTHER, GetUniformiv, u,i,p) X(OTHER, GetVertexAttribfv, u,e,p) \
    X(OTHER, GetVertexAttribiv, u,e,p) X(OTHER, GetVertexAttribPointerv, u,e,p) \
    RETURNING(u, CreateProgram, _) RETURNING(u, CreateShader, e) RETURNING(e, CheckFramebufferStatus, e) \
    RETURNING(i, GetAttribLocation, u,s) RETURNING(i, GetUniformLocation, u,s) \
    RETURNING(e, GetError, _) RETURNING(p, GetString, e) RETURNING(b, IsEnabled, e) \
    RETURNING(b, IsBuffer, u) RETURNING(b, IsFramebuffer, u) RETURNING(b, IsProgram, u) \
    RETURNING(b, IsRenderbuffer, u) RETURNING(b, IsShader, u) RETURNING(b, IsTexture, u)

/* Of ES 3 and desktop GL: every way to draw or clear, and the usual rest. */
#define NEWER_CALLS(X) \
    X(DRAWS, DrawArraysInstanced, P,i,i,i) X(DRAWS, DrawElementsInstanced, P,i,e,z,i) \
    X(DRAWS, DrawRangeElements, P,u,u,i,e,z) X(DRAWS, DrawElementsBaseVertex, P,i,e,z,i) \
    X(DRAWS, DrawRangeElementsBaseVertex, P,u,u,i,e,z,i) X(DRAWS, DrawElementsInstancedBaseVertex, P,i,e,z,i,i) \
    X(DRAWS, DrawArraysInstancedBaseInstance, P,i,i,i,u) X(DRAWS, DrawElementsInstancedBaseInstance, P,i,e,z,i,u) \
    X(DRAWS, DrawElementsInstancedBaseVertexBaseInstance, P,i,e,z,i,i,u) \
    X(DRAWS, MultiDrawArrays, P,p,p,i) X(DRAWS, MultiDrawElements, P,p,e,p,i) \
    X(DRAWS, MultiDrawElementsBaseVertex, P,p,e,p,i,p) X(DRAWS, DrawArraysIndirect, P,z) \
    X(DRAWS, DrawElementsIndirect, P,e,z) X(DRAWS, MultiDrawArraysIndirect, P,z,i,i) \
    X(DRAWS, MultiDrawElementsIndirect, P,e,z,i,i) X(DRAWS, DrawTransformFeedback, P,u) \
    X(DRAWS, DrawTransformFeedbackInstanced, P,u,i) X(DRAWS, DrawTransformFeedbackStream, P,u,u) \
    X(DRAWS, DrawTransformFeedbackStreamInstanced, P,u,u,i) \
    X(DRAWS, MultiDrawArraysIndirectCount, P,z,z,i,i) X(DRAWS, MultiDrawElementsIndirectCount, P,e,z,z,i,i) \
    X(DRAWS, DrawArraysInstancedARB, P,i,i,i) X(DRAWS, DrawElementsInstancedARB, P,i,e,z,i) \
    \
    X(OTHER, Begin, P) X(DRAWS, End, _) X(DRAWS, CallList, u) X(DRAWS, CallLists, i,e,p) \
    X(DRAWS, Rectf, f,f,f,f) X(DRAWS, Rectd, d,d,d,d) X(DRAWS, Recti, i,i,i,i) X(DRAWS, Rects, h,h,h,h) \
    X(DRAWS, Rectfv, p,p) X(DRAWS, Rectdv, p,p) X(DRAWS, Rectiv, p,p) X(DRAWS, Rectsv, p,p) \
    X(DRAWS, EvalMesh1, e,i,i) X(DRAWS, EvalMesh2, e,i,i,i,i) \
    X(DRAWS, Bitmap, i,i,f,f,f,f,p) X(DRAWS, DrawPixels, i,i,e,e,p) \
    X(RETARGETS, CopyPixels, i,i,i,i,e) X(RETARGETS, Accum, e,f) \
    X(OTHER, NewList, u,e) X(OTHER, EndList, _) X(OTHER, DeleteLists, u,i) \
    X(OTHER, MatrixMode, e) X(OTHER, PushMatrix, _) X(OTHER, PopMatrix, _) X(OTHER, PushAttrib, u) \
    \
    X(OTHER, BeginTransformFeedback, P) X(OTHER, EndTransformFeedback, _) \
    X(OTHER, PauseTransformFeedback, _) X(OTHER, ResumeTransformFeedback, _) \
    X(OTHER, BeginQuery, e,u) X(OTHER, EndQuery, e) X(OTHER, BeginQueryARB, e,u) X(OTHER, EndQueryARB, e) \
    X(OTHER, BeginQueryEXT, e,u) X(OTHER, EndQueryEXT, e) X(OTHER, BeginQueryIndexed, e,u,u) X(OTHER, EndQueryIndexed, e,u) \
    X(OTHER, BeginConditionalRender, u,e) X(OTHER, EndConditionalRender, _) X(OTHER, ProgramBinary, u,e,p,i) \
    \
    X(CLEARS, ClearBufferfv, e,i,p) X(CLEARS, ClearBufferiv, e,i,p) X(CLEARS, ClearBufferuiv, e,i,p) \
    X(CLEARS, ClearBufferfi, e,i,f,i) X(CLEARS, ClearNamedFramebufferfv, B,e,i,p) \
    X(CLEARS, ClearNamedFramebufferiv, B,e,i,p) X(CLEARS, ClearNamedFramebufferuiv, B,e,i,p) \
    X(CLEARS, ClearNamedFramebufferfi, B,e,i,f,i) \
    \
    X(SETS, ClearDepth, d) X(SETS, DepthRange, d,d) X(SETS, PolygonMode, e,e) X(SETS, AlphaFunc, e,f) \
    X(SETS, Enablei, e,u) X(SETS, Disablei, e,u) X(SETS, BlendFunci, u,F,F) X(SETS, BlendFuncSeparatei, u,F,F,F,F) \
    X(SETS, BlendEquationi, u,e) X(SETS, BlendEquationSeparatei, u,e,e) X(SETS, ColorMaski, u,b,b,b,b) \
    X(SETS, BlendFuncSeparateEXT, F,F,F,F) X(SETS, BlendEquationEXT, e) \
    X(SETS, LogicOp, e) X(SETS, ClipControl, e,e) X(SETS, PopAttrib, _) \
    \
    X(RETARGETS, BlitFramebuffer, i,i,i,i,i,i,i,i,m,e) X(RETARGETS, BlitFramebufferEXT, i,i,i,i,i,i,i,i,m,e) \
    X(RETARGETS, BlitNamedFramebuffer, B,B,i,i,i,i,i,i,i,i,m,e) \
    X(RETARGETS, InvalidateFramebuffer, e,i,p) X(RETARGETS, DiscardFramebufferEXT, e,i,p) \
    X(RETARGETS, InvalidateNamedFramebufferData, B,i,p) X(RETARGETS, DrawBuffer, e) X(RETARGETS, DrawBuffers, i,p) \
    X(RETARGETS, FramebufferTexture, e,e,u,i) X(RETARGETS, FramebufferTextureLayer, e,e,u,i,i) \
    X(RETARGETS, FramebufferTexture3D, e,e,e,u,i,i) \
    X(RETARGETS, NamedFramebufferTexture, B,e,u,i) X(RETARGETS, NamedFramebufferTextureLayer, B,e,u,i,i) \
    X(RETARGETS, NamedFramebufferRenderbuffer, B,e,e,u) X(RETARGETS, NamedFramebufferTexture2DEXT, B,e,e,u,i) \
    X(RETARGETS, NamedFramebufferDrawBuffer, B,e) X(RETARGETS, NamedFramebufferDrawBuffers, B,i,p) \
    X(RETARGETS, BindFramebufferEXT, e,B) X(RETARGETS, DeleteFramebuffersEXT, i,p) \
    X(RETARGETS, FramebufferTexture2DEXT, e,e,e,u,i) X(RETARGETS, FramebufferRenderbufferEXT, e,e,e,u) \
    X(OTHER, DispatchCompute, u,u,u) X(OTHER, ClearTexImage, u,i,e,e,p) \
    \
    X(SHADES, Uniform1ui, L,u) X(SHADES, BindSampler, u,u) X(SHADES, SamplerParameteri, u,e,e) \
    X(SHADES, BindTextureUnit, u,u) \
    X(OTHER, GenVertexArrays, i,p) X(OTHER, DeleteVertexArrays, i,p) X(OTHER, BindVertexArray, u) \
    X(OTHER, VertexAttribIPointer, u,i,e,i,z) X(OTHER, VertexAttribDivisor, u,u) \
    X(OTHER, BindBufferBase, e,u,u) X(OTHER, BindBufferRange, e,u,u,z,z) X(OTHER, UniformBlockBinding, u,u,u) \
    X(OTHER, ReadBuffer, e) X(OTHER, PointSize, f) \
    X(OTHER, TexStorage2D, e,i,e,i,i) X(OTHER, TexImage3D, e,i,e,i,i,i,i,e,e,p) \
    X(OTHER, RenderbufferStorageMultisample, e,i,e,i,i) X(OTHER, TexImage2DMultisample, e,i,e,i,i,b)

/* EACH(M, e,i) is M(e, 0), M(i, 1). */
#define EACH(M, ...) THIRTEENTH(__VA_ARGS__, EACH12, EACH11, EACH10, EACH9, EACH8, EACH7, EACH6, EACH5, EACH4, EACH3, EACH2, EACH1, )(M, __VA_ARGS__)
#define THIRTEENTH(a, b, c, d, e, f, g, h, i, j, k, l, chosen, ...) chosen
#define EACH1(M, a) M(a, 0)
#define EACH2(M, a, b) EACH1(M, a), M(b, 1)
#define EACH3(M, a, b, c) EACH2(M, a, b), M(c, 2)
#define EACH4(M, a, b, c, d) EACH3(M, a, b, c), M(d, 3)
#define EACH5(M, a, b, c, d, e) EACH4(M, a, b, c, d), M(e, 4)
#define EACH6(M, a, b, c, d, e, f) EACH5(M, a, b, c, d, e), M(f, 5)
#define EACH7(M, a, b, c, d, e, f, g) EACH6(M, a, b, c, d, e, f), M(g, 6)
#define EACH8(M, a, b, c, d, e, f, g, h) EACH7(M, a, b, c, d, e, f, g), M(h, 7)
#define EACH9(M, a, b, c, d, e, f, g, h, i) EACH8(M, a, b, c, d, e, f, g, h), M(i, 8)
#define EACH10(M, a, b, c, d, e, f, g, h, i, j) EACH9(M, a, b, c, d, e, f, g, h, i), M(j, 9)
#define EACH11(M, a, b, c, d, e, f, g, h, i, j, k) EACH10(M, a, b, c, d, e, f, g, h, i, j), M(k, 10)
#define EACH12(M, a, b, c, d, e, f, g, h, i, j, k, l) EACH11(M, a, b, c, d, e, f, g, h, i, j, k), M(l, 11)

/* Each kind is a C type, or for _ nothing: KIND_x(SOME, NONE, n) picks. Pointers pass as integers. */
#define KIND_e(SOME, NONE, n) SOME(GLenum, n)
#define KIND_F KIND_e
#define KIND_P KIND_e
#define KIND_m KIND_e
#define KIND_u KIND_e
#define KIND_B KIND_e
#define KIND_i(SOME, NONE, n) SOME(GLint, n)
#define KIND_L KIND_i
#define KIND_h(SOME, NONE, n) SOME(GLshort, n)
#define KIND_b(SOME, NONE, n) SOME(GLboolean, n)
#define KIND_f(SOME, NONE, n) SOME(GLfloat, n)
#define KIND_d(SOME, NONE, n) SOME(double, n)
#define KIND_z(SOME, NONE, n) SOME(intptr_t, n)
#define KIND_p KIND_z
#define KIND_s KIND_z
#define KIND_v KIND_z
#define KIND_w KIND_z
#define KIND__(SOME, NONE, n) NONE

#define AS_TYPE(type, n) type
#define AS_PARAMETER(type, n) type a##n
#define AS_ARGUMENT(type, n) a##n
#define TYPE(kind) KIND_##kind(AS_TYPE, void, 0)
#define PARAMETER(kind, n) KIND_##kind(AS_PARAMETER, void, n)
#define ARGUMENT(kind, n) KIND_##kind(AS_ARGUMENT, , n)
// clang-format on
