# Finds the libraries, and names all that are missing in one message.

set(missing "")
macro(require variable upstream debian)
    if(NOT ${variable})
        string(APPEND missing "\n  ${upstream}; Debian: ${debian}")
    endif()
endmacro()

# These serve the web build too, whose toolchain would otherwise look only among its own headers.
set(anywhere PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
find_program(GLAD_PROGRAM glad)
find_path(CGLM_INCLUDE_DIR cglm/struct.h ${anywhere})
find_path(STB_INCLUDE_DIR stb_image_resize.h PATH_SUFFIXES stb ${anywhere})
find_path(JSMN_INCLUDE_DIR jsmn.h ${anywhere})
find_file(BLENDLAB_FONT DejaVuSans.ttf NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)

require(GLAD_PROGRAM "glad 2 (github.com/Dav1dde/glad)" python3-glad)
require(CGLM_INCLUDE_DIR "cglm (github.com/recp/cglm)" libcglm-dev)
require(STB_INCLUDE_DIR "stb, with stb_image_resize.h (github.com/nothings/stb)" libstb-dev)
require(JSMN_INCLUDE_DIR "jsmn (github.com/zserge/jsmn)" libjsmn-dev)
require(BLENDLAB_FONT "DejaVu Sans (dejavu-fonts.github.io), or set BLENDLAB_FONT" fonts-dejavu-core)

if(EMSCRIPTEN)
    find_program(PYFTSUBSET_PROGRAM pyftsubset)
    require(PYFTSUBSET_PROGRAM "fontTools (github.com/fonttools/fonttools)" fonttools)
else()
    find_package(glfw3 3.3 QUIET)
    require(glfw3_FOUND "GLFW 3.3 or later (glfw.org)" libglfw3-dev)
    if(BLENDLAB_EGL)
        find_path(EGL_INCLUDE_DIR EGL/egl.h)
        find_library(EGL_LIBRARY EGL)
    endif()
    if(BLENDLAB_ZLIB)
        find_path(ZLIB_INCLUDE_DIR zlib.h)
        find_library(ZLIB_LIBRARY z)
    endif()
    if(BLENDLAB_ASSIMP)
        find_path(ASSIMP_INCLUDE_DIR assimp/cimport.h)
        find_library(ASSIMP_LIBRARY assimp)
    endif()
endif()
if(BLENDLAB_TESTS)
    find_library(CMOCKA_LIBRARY cmocka)
    require(CMOCKA_LIBRARY "cmocka (cmocka.org)" libcmocka-dev)
endif()
if(missing)
    message(FATAL_ERROR "blendlab needs these; on Debian, tools/setup installs them:${missing}\n")
endif()

# Links the optional library NAME to the target and defines BLENDLAB_HAS_NAME, or says what is lost.
function(use_optional target name without)
    if(BLENDLAB_${name} AND ${name}_INCLUDE_DIR AND ${name}_LIBRARY)
        target_include_directories(${target} SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
        target_link_libraries(${target} PUBLIC ${${name}_LIBRARY})
        target_compile_definitions(${target} PRIVATE BLENDLAB_HAS_${name})
    elseif(NOT EMSCRIPTEN)
        message(STATUS "Building without ${without}")
    endif()
endfunction()

# The header libraries get a folder of their own: a cross-compiler must not see /usr/include.
set(headers ${PROJECT_BINARY_DIR}/headers)
set(stb_headers ds image image_resize image_write truetype)
list(TRANSFORM stb_headers REPLACE ".+" "${STB_INCLUDE_DIR}/stb_\\0.h")
file(COPY ${CGLM_INCLUDE_DIR}/cglm ${JSMN_INCLUDE_DIR}/jsmn.h ${stb_headers} DESTINATION ${headers})

# The extensions are listed only for their enums; gl_features.c says which ones a context has.
set(glad ${PROJECT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad}/src/gles2.c ${glad}/include/glad/gles2.h
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gles2=2.0 --out-path ${glad} --extensions
        GL_OES_depth24,GL_OES_packed_depth_stencil,GL_OES_rgb8_rgba8,GL_OES_texture_half_float,GL_EXT_color_buffer_half_float
        c
    COMMENT "Generating the GL loader" VERBATIM)

add_library(blendlab_libraries STATIC ${PROJECT_SOURCE_DIR}/common/load/libraries.c ${glad}/src/gles2.c)
target_include_directories(blendlab_libraries SYSTEM PUBLIC ${headers} ${glad}/include)
target_compile_definitions(blendlab_libraries PUBLIC CGLM_ALL_UNALIGNED JSMN_STRICT JSMN_PARENT_LINKS)
target_compile_options(blendlab_libraries PRIVATE -w -fno-sanitize=undefined)
target_link_libraries(blendlab_libraries PUBLIC m)
use_optional(blendlab_libraries ZLIB "zlib (zlib.net; Debian: zlib1g-dev): large screenshots are slower")
