/* The orbit camera, and what a demo is told about the frame it draws. */
#pragma once

#include <cglm/struct.h>
#include <glad/gles2.h>

/* Angles are in degrees. */
typedef struct {
    float fov; /* vertical; 0 is orthographic, showing a height of `distance` */
    float distance, yaw, pitch;
    vec3s target;
    float far_plane;                         /* 0 means 100; the near plane is at 1 */
    const float *near_control, *far_control; /* optional: both planes, from controls */
    float least_aspect; /* optional: a narrower picture shrinks the scene, and does not crop it */
    float yaw_per_second, pitch_per_second; /* how it turns while the demo plays */
    const float *speed;                     /* optional: a control that scales that turning */
} Camera;

typedef struct {
    int width, height;
    float time; /* seconds */
    mat4s view, projection;
    GLuint framebuffer; /* the scene's: bind this, never 0, after drawing offscreen */
} Frame;

Frame camera_frame(const Camera *camera, int width, int height, float time);
float camera_far_plane(const Camera *camera);

/* How a drag turns it, and the wheel moves it: a notch away from the user comes closer. */
#define DEGREES_A_PIXEL 0.4f
void camera_turn(Camera *camera, float yaw_by, float pitch_by);
void camera_zoom(Camera *camera, float notches);

/* How far in front of the eye a point is, along the direction of view. */
static inline float view_depth(const Frame *frame, vec3s point)
{
    const mat4s *view = &frame->view;
    return -(view->m02 * point.x + view->m12 * point.y + view->m22 * point.z + view->m32);
}

vec3s eye_position(const Frame *frame);

/* Sets the program's `projection` and `model_view` uniforms. */
void set_matrices(GLuint program, const Frame *frame, mat4s model);

/* A model matrix that scales, turns about the vertical by `yaw` degrees, and moves. */
mat4s placed(vec3s position, float yaw, vec3s scale);
