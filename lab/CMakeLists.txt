# The library blendlab_lab, and blendlab_lab_main, which runs a demo in it. Any project that has
# added common/ may add this folder.

option(BLENDLAB_EGL "Draw with no display through EGL, where it is found" ON)
include(../cmake/version.cmake)
include(libraries.cmake)
add_subdirectory(../inspector inspector)

file(GLOB sources CONFIGURE_DEPENDS cli/*.c import/*.c panel/*.c render/*.c state/*.c viewer/*.c)
add_library(blendlab_lab STATIC ${sources} platform/lab.c
    system/console.c system/file.c system/json_writer.c
    system/system_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
target_compile_definitions(blendlab_lab PRIVATE BLENDLAB_VERSION="${BLENDLAB_VERSION}")
target_link_libraries(blendlab_lab PUBLIC blendlab_inspector blendlab_lab_libraries)

if(EMSCRIPTEN)
    include(../cmake/web.cmake)
else()
    target_sources(blendlab_lab PRIVATE platform/desktop.c platform/headless.c platform/run.c)
    target_link_libraries(blendlab_lab PUBLIC blendlab_window)
    find_path(EGL_INCLUDE_DIR EGL/egl.h)
    find_library(EGL_LIBRARY EGL)
    if(BLENDLAB_EGL AND EGL_INCLUDE_DIR AND EGL_LIBRARY)
        target_include_directories(blendlab_lab SYSTEM PRIVATE ${EGL_INCLUDE_DIR})
        target_link_libraries(blendlab_lab PUBLIC ${EGL_LIBRARY})
        target_compile_definitions(blendlab_lab PRIVATE BLENDLAB_HAS_EGL)
    else()
        message(STATUS "Building without EGL (Debian: libegl-dev): every option needs a display")
    endif()
    add_library(blendlab_lab_main OBJECT platform/main.c)
    if(MSVC) # its linker writes a manifest of its own, and merges ours into that
        target_sources(blendlab_lab_main INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/../cmake/windows.manifest)
    elseif(WIN32)
        enable_language(RC)
        target_sources(blendlab_lab_main PRIVATE ../cmake/windows.rc)
    endif()
endif()
target_link_libraries(blendlab_lab_main PUBLIC blendlab_lab)

set(render ${CMAKE_CURRENT_SOURCE_DIR}/render)
embed(blendlab_lab lab_files font.ttf=${font} page.frag=${render}/page.frag
    present.frag=${render}/present.frag present.vert=${CMAKE_CURRENT_SOURCE_DIR}/../shaders/screen.vert)
