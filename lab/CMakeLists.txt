# The library blendlab_lab, and blendlab_lab_main, which runs a demo in it. Any project that has
# added common/ may add this folder.

option(BLENDLAB_EGL "Draw with no display through EGL, where it is found" ON)
option(BLENDLAB_ASSIMP "Read OBJ, glTF, STL and PLY through assimp, where it is found" ON)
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
    target_sources(blendlab_lab PRIVATE platform/desktop.c platform/headless.c)
    target_link_libraries(blendlab_lab PUBLIC blendlab_window)
    use_if_found(EGL EGL/egl.h EGL "EGL (Debian: libegl-dev): every option needs a display")
    use_if_found(ASSIMP assimp/cimport.h assimp "assimp (Debian: libassimp-dev): only JSON models load")
    add_library(blendlab_lab_main OBJECT platform/main.c)
    if(WIN32)
        enable_language(RC)
        target_sources(blendlab_lab_main PRIVATE ../cmake/windows.rc)
    endif()
endif()
target_link_libraries(blendlab_lab_main PUBLIC blendlab_lab)

set(render ${CMAKE_CURRENT_SOURCE_DIR}/render)
embed(blendlab_lab lab_files font.ttf=${font} page.frag=${render}/page.frag
    present.frag=${render}/present.frag)
