# All that a demo needs: the library blendlab_common, and blendlab_plain_main, which runs one.

if(NOT CMAKE_BUILD_TYPE AND NOT BLENDLAB_RECORDER_ONLY)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
include(libraries.cmake)

add_library(blendlab_common STATIC
    built_in.c camera.c choices.c context.c control.c glsl.c mesh.c overdraw.c part_textures.c rect.c
    run.c shader.c shapes.c sort.c target.c texture.c uniform.c
    extra/draw_names.c extra/read_back.c extra/stencil.c
    load/allocate.c load/bytes.c load/geometry.c load/image.c load/message.c load/model_json.c)
target_link_libraries(blendlab_common PUBLIC blendlab_libraries)

if(NOT EMSCRIPTEN AND NOT BLENDLAB_RECORDER_ONLY)
    add_library(blendlab_window STATIC window.c)
    target_link_libraries(blendlab_window PUBLIC blendlab_common glfw)
    add_library(blendlab_plain_main OBJECT main.c)
    target_link_libraries(blendlab_plain_main PUBLIC blendlab_window)
endif()

# Builds files into the target, as the C table `table`. Each is given as NAME=PATH.
function(embed target table)
    set(output ${PROJECT_BINARY_DIR}/generated/${target}-${table}.c)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    file(CONFIGURE OUTPUT ${output}.list CONTENT "@ARGN@" @ONLY)
    list(TRANSFORM ARGN REPLACE "^[^=]*=(.*)" "\\1" OUTPUT_VARIABLE paths)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DTABLE=${table} -P ${script}
        DEPENDS ${paths} ${output}.list ${script} COMMENT "Embedding ${table} in ${target}" VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()

# Likewise for all that these folders hold. Of two files with one name, the first counts.
function(embed_folders target table)
    set(files "")
    foreach(folder IN LISTS ARGN)
        get_filename_component(folder ${folder} ABSOLUTE)
        file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
        list(FILTER names EXCLUDE REGEX "(^|/)[.#]|~$") # what editors leave about
        foreach(name IN LISTS names)
            list(APPEND files ${name}=${folder}/${name})
        endforeach()
    endforeach()
    embed(${target} ${table} ${files})
endfunction()

# Sets what the demo is called in its title bar and its messages.
function(name_demo target name)
    set(output ${PROJECT_BINARY_DIR}/generated/${target}-name.c)
    file(CONFIGURE OUTPUT ${output} CONTENT "const char demo_name[] = \"@name@\";\n" @ONLY)
    target_sources(${target} PRIVATE ${output})
endfunction()
