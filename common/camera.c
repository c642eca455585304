#include "camera.h"

#include "uniform.h"

float camera_far_plane(const Camera *camera)
{
    return camera->far_plane > 0 ? camera->far_plane : 100;
}

static mat4s projection(const Camera *camera, float aspect)
{
    float far_plane = camera_far_plane(camera);
    if (camera->near_control)
        return glms_perspective(glm_rad(camera->fov), aspect, *camera->near_control,
                                *camera->far_control);
    if (camera->fov > 0)
        return glms_perspective(glm_rad(camera->fov), aspect, 1, far_plane);
    float half = camera->distance / 2;
    return glms_ortho(-half * aspect, half * aspect, -half, half, camera->distance - far_plane,
                      camera->distance + far_plane);
}

static float radians_after(float degrees, float per_second, double seconds)
{
    return glm_rad((float)fmod(degrees + per_second * seconds, 360));
}

Frame camera_frame(const Camera *camera, int width, int height, float time)
{
    double seconds = (double)time * (camera->speed ? *camera->speed : 1);
    mat4s view = glms_translate_make((vec3s){{0, 0, -camera->distance}});
    view = glms_rotate_x(view, radians_after(camera->pitch, camera->pitch_per_second, seconds));
    view = glms_rotate_y(view, radians_after(camera->yaw, camera->yaw_per_second, seconds));
    view = glms_translate(view, glms_vec3_negate(camera->target));
    float aspect = (float)width / (float)height;
    float shrink = aspect < camera->least_aspect ? aspect / camera->least_aspect : 1;
    return (Frame){
        .width = width,
        .height = height,
        .time = time,
        .view = view,
        .projection = glms_mat4_mul(glms_scale_make((vec3s){{shrink, shrink, 1}}),
                                    projection(camera, aspect)),
    };
}

/* Both round, so that the view can be written down in short numbers. */
static float turned(float degrees, float by)
{
    return by == 0 ? degrees : (float)(round(remainder((double)degrees + by, 360) * 10) / 10 + 0.0);
}

void camera_turn(Camera *camera, float yaw_by, float pitch_by)
{
    camera->yaw = turned(camera->yaw, yaw_by);
    camera->pitch = turned(camera->pitch, pitch_by);
}

void camera_zoom(Camera *camera, float notches)
{
    /* Short of the far plane, beyond which the scene would vanish. */
    double zoomed = round(camera->distance * pow(0.9, glm_clamp(notches, -10, 10)) * 1000) / 1000;
    camera->distance = glm_clamp((float)zoomed, fminf(0.5f, camera->distance),
                                 fmaxf(camera_far_plane(camera) * 3 / 4, camera->distance));
}

vec3s eye_position(const Frame *frame)
{
    return glms_vec3(glms_mat4_inv(frame->view).col[3]);
}

void set_matrices(GLuint program, const Frame *frame, mat4s model)
{
    mat4s model_view = glms_mat4_mul(frame->view, model);
    glUniformMatrix4fv(uniform(program, "projection"), 1, GL_FALSE, frame->projection.raw[0]);
    glUniformMatrix4fv(uniform(program, "model_view"), 1, GL_FALSE, model_view.raw[0]);
}

mat4s placed(vec3s position, float yaw, vec3s scale)
{
    return glms_scale(glms_rotate_y(glms_translate_make(position), glm_rad(yaw)), scale);
}
