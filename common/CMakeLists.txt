# One library a layer. Each links only those before it.

add_library(blendlab_load STATIC
    load/allocate.c load/exif.c load/file.c load/geometry.c load/image.c load/json.c load/message.c
    load/model.c load/model_assimp.c load/model_json.c load/ply_check.c load/system_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
target_include_directories(blendlab_load PUBLIC .)
target_link_libraries(blendlab_load PUBLIC blendlab_libraries)
use_optional(blendlab_load ASSIMP "assimp (assimp.org; Debian: libassimp-dev): only JSON models load")

add_library(blendlab_common STATIC
    camera.c choices.c gl_features.c glsl.c mesh.c rect.c shader.c shapes.c sort.c target.c texture.c)
target_link_libraries(blendlab_common PUBLIC blendlab_load)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/shaders/*.vert ${PROJECT_SOURCE_DIR}/shaders/*.frag)
embed(blendlab_common embedded_shaders ${PROJECT_SOURCE_DIR}/shaders ${shaders})

add_library(blendlab_inspect STATIC
    inspect/calls.c inspect/capture.c inspect/exact.c inspect/fragments.c inspect/gl_state.c
    inspect/probe.c inspect/probe_words.c inspect/replay.c inspect/report.c inspect/views.c)
target_link_libraries(blendlab_inspect PUBLIC blendlab_common)

add_library(blendlab_app STATIC
    app/canvas.c app/change.c app/column.c app/commands.c app/context.c app/files.c app/help.c
    app/input.c app/inspection.c app/layout.c app/options.c app/panel.c app/panel_inspector.c
    app/panel_lesson.c app/present.c app/print.c app/session.c app/settings.c app/share.c
    app/values.c app/viewer.c)
target_link_libraries(blendlab_app PUBLIC blendlab_inspect)

if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/web.cmake)
else()
    set(font ${BLENDLAB_FONT})
    target_sources(blendlab_app PRIVATE app/headless.c app/window.c)
    target_link_libraries(blendlab_app PUBLIC glfw)
    use_optional(blendlab_app EGL "EGL (khronos.org/egl; Debian: libegl-dev): every option needs a display")
    add_library(blendlab_main OBJECT app/main.c)
    if(WIN32)
        target_sources(blendlab_main PRIVATE ${PROJECT_SOURCE_DIR}/cmake/windows.rc)
    endif()
endif()
target_link_libraries(blendlab_main PRIVATE blendlab_app)
embed(blendlab_app embedded_font / ${font})
