#!/usr/bin/python3
"""The frame of panes.h. Python opens GLFW and GL privately, through ctypes."""
import glfw
from OpenGL import GL as gl

glfw.init()
window = glfw.create_window(100, 100, "panes", None, None)
glfw.make_context_current(window)
gl.glEnable(gl.GL_DEPTH_TEST)
gl.glEnable(gl.GL_BLEND)
gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
while not glfw.window_should_close(window):
    gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
    for x, depth, color in (-0.2, -0.5, (1, 0, 0, 0.5)), (0.2, 0.5, (0, 0, 1, 0.5)):
        gl.glLoadIdentity()
        gl.glTranslatef(x, 0, depth)
        gl.glColor4f(*color)
        gl.glRectf(-0.4, -0.4, 0.4, 0.4)
    glfw.swap_buffers(window)
