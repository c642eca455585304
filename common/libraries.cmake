# GLFW, glad, cglm, stb and jsmn. Each is used where it is installed, and otherwise fetched.

include(FetchContent)
option(BLENDLAB_FETCH "Fetch every library, even those that are installed" OFF)

# Clones a library from GitHub and sets NAME_SOURCE_DIR. -DNAME_version=... chooses another version.
macro(fetch name repository version)
    if(NOT DEFINED ${name}_version)
        set(${name}_version ${version})
    endif()
    message(STATUS "Fetching ${name} ${${name}_version}")
    # Inside someone else's project, the plain name may be that of a library of their own.
    set(content ${name})
    if(BLENDLAB_RECORDER_ONLY)
        set(content blendlab_${name})
    endif()
    FetchContent_Declare(${content} GIT_REPOSITORY https://github.com/${repository}.git
        GIT_TAG ${${name}_version} UPDATE_DISCONNECTED ON SOURCE_SUBDIR not-built-by-its-own-cmake)
    FetchContent_MakeAvailable(${content})
    set(${name}_SOURCE_DIR ${${content}_SOURCE_DIR})
endmacro()

# Header libraries are copied to a folder of their own: a cross-compiler must not see /usr/include.
set(headers ${PROJECT_BINARY_DIR}/headers)
function(use_headers name repository version folder_in_repository)
    find_path(${name}_INCLUDE_DIR ${ARGV4} PATH_SUFFIXES ${name} NO_CMAKE_FIND_ROOT_PATH
        PATHS /usr/include /usr/local/include /opt/homebrew/include)
    set(folder ${${name}_INCLUDE_DIR})
    if(NOT folder OR BLENDLAB_FETCH)
        fetch(${name} ${repository} ${version})
        set(folder ${${name}_SOURCE_DIR}/${folder_in_repository})
    endif()
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB found ${ARGN})
    file(COPY ${found} DESTINATION ${headers})
endfunction()
use_headers(cglm recp/cglm v0.9.6 include cglm/struct.h cglm)
use_headers(jsmn zserge/jsmn v1.1.0 . jsmn.h)
use_headers(stb nothings/stb 31c1ad37456438565541f4919958214b6e762fb4 . stb_image.h stb_*.h)

set(needs_glfw ON)
if(EMSCRIPTEN OR BLENDLAB_RECORDER_ONLY)
    set(needs_glfw OFF)
endif()
if(needs_glfw AND NOT BLENDLAB_FETCH)
    find_package(glfw3 3.3 QUIET)
endif()

# glad 1 installs a program of the same name, which fails here. Without glad 2, take the loader
# that GLFW's sources have ready made: that needs no Python.
find_program(GLAD_PROGRAM glad)
if(GLAD_PROGRAM AND NOT BLENDLAB_FETCH AND NOT EXISTS ${headers}/glad/gles2.h)
    execute_process(COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gles2=2.0 --extensions=
        --out-path ${CMAKE_CURRENT_BINARY_DIR}/glad c --header-only OUTPUT_QUIET ERROR_QUIET)
    file(GLOB generated ${CMAKE_CURRENT_BINARY_DIR}/glad/include/glad/gles2.h)
    file(COPY ${generated} DESTINATION ${headers}/glad)
endif()
if(NOT EXISTS ${headers}/glad/gles2.h OR (needs_glfw AND NOT glfw3_FOUND))
    fetch(glfw glfw/glfw 3.4)
    file(COPY ${glfw_SOURCE_DIR}/deps/glad/gles2.h DESTINATION ${headers}/glad)
endif()

if(needs_glfw AND glfw3_FOUND)
    set_target_properties(glfw PROPERTIES IMPORTED_GLOBAL ON)
elseif(needs_glfw)
    option(GLFW_BUILD_WAYLAND "Build GLFW for Wayland as well as X11" OFF)
    option(GLFW_BUILD_DOCS "" OFF)
    option(GLFW_INSTALL "" OFF)
    add_subdirectory(${glfw_SOURCE_DIR} ${glfw_BINARY_DIR} EXCLUDE_FROM_ALL)
    target_compile_options(glfw PRIVATE -w)
endif()

add_library(blendlab_libraries STATIC load/libraries.c)
target_include_directories(blendlab_libraries PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(blendlab_libraries SYSTEM PUBLIC ${headers})
target_compile_features(blendlab_libraries PUBLIC c_std_11)
target_compile_definitions(blendlab_libraries PUBLIC CGLM_ALL_UNALIGNED JSMN_STRICT JSMN_PARENT_LINKS)
target_compile_options(blendlab_libraries PRIVATE -w $<$<BOOL:${BLENDLAB_SANITIZE}>:-fno-sanitize=undefined>)
target_link_libraries(blendlab_libraries PUBLIC $<$<BOOL:${UNIX}>:m>)
if(MSVC)
    # The sources are UTF-8, and their macros need the standard preprocessor. Warnings 4244, 4267
    # and 4305 are about every conversion from double to float and the like.
    target_compile_options(blendlab_libraries PUBLIC /utf-8 /wd4244 /wd4267 /wd4305
        $<$<C_COMPILER_ID:MSVC>:/Zc:preprocessor>)
    target_compile_definitions(blendlab_libraries PUBLIC _CRT_SECURE_NO_WARNINGS)
    # Linux and macOS give a program 8 MB of stack, and Visual C++ only 1 MB.
    target_link_options(blendlab_libraries PUBLIC $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:/STACK:8388608>)
endif()
# A Windows program should need no DLL of the compiler's.
target_link_options(blendlab_libraries PUBLIC $<$<BOOL:${MINGW}>:-static>)
