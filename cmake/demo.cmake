# The checkout's demos, each linked with both mains.

add_library(blendlab_shaders STATIC)
target_link_libraries(blendlab_shaders PRIVATE blendlab_libraries)
embed_folders(blendlab_shaders embedded_shaders shaders)
target_link_libraries(blendlab_common INTERFACE blendlab_shaders)

function(link_demo program objects main folder name)
    add_executable(${program} ${ARGN})
    target_link_libraries(${program} PRIVATE ${objects} ${main})
    set_target_properties(${program} PROPERTIES OUTPUT_NAME ${name}
        RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/${folder}>)
endfunction()

# Makes bin/blendlab-NAME and plain/NAME from demos/NAME.c, any C files in demos/NAME/, and the
# assets listed.
function(add_demo name)
    file(GLOB parts CONFIGURE_DEPENDS demos/${name}/*.c)
    add_library(demo-${name} OBJECT demos/${name}.c ${parts})
    target_link_libraries(demo-${name} PUBLIC blendlab_common)
    name_demo(demo-${name} ${name})
    list(TRANSFORM ARGN REPLACE ".+" "\\0=${PROJECT_SOURCE_DIR}/assets/\\0")
    embed(demo-${name} embedded_assets ${ARGN})

    link_demo(blendlab-${name} demo-${name} blendlab_lab_main bin blendlab-${name})
    install(TARGETS blendlab-${name})
    if(NOT EMSCRIPTEN)
        link_demo(plain-${name} demo-${name} blendlab_plain_main plain ${name})
    endif()
    set_property(GLOBAL APPEND PROPERTY BLENDLAB_DEMOS ${name})
endfunction()

function(add_frame_viewer)
    add_library(demo-frame OBJECT lab/frame/frame.c)
    target_link_libraries(demo-frame PUBLIC blendlab_inspector)
    name_demo(demo-frame frame)
    embed(demo-frame embedded_assets)
    link_demo(blendlab-frame demo-frame blendlab_lab_main bin blendlab-frame)
    install(TARGETS blendlab-frame)
endfunction()

# `tools/run FILE.c`: one file from anywhere. Shaders and assets beside it, or in shaders/ and
# assets/ beside it, come before the checkout's.
function(add_own_demo source)
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(name ${source} NAME_WLE)
    file(GLOB parts ${folder}/${name}/*.c)
    string(REGEX REPLACE "[^A-Za-z0-9_-]" "_" name "${name}")
    add_library(own-demo OBJECT EXCLUDE_FROM_ALL ${source} ${parts})
    target_link_libraries(own-demo PUBLIC blendlab_common)
    name_demo(own-demo ${name})
    foreach(kind shaders assets)
        files_named_in(files "${source};${parts}" ${folder} ${folder}/${kind} ${PROJECT_SOURCE_DIR}/${kind})
        list(FILTER files INCLUDE REGEX "^[^=]*\\.${${kind}_extensions}=")
        add_files_of_models(files)
        embed(own-demo embedded_${kind} ${files})
    endforeach()
    link_demo(blendlab-own own-demo blendlab_lab_main own own EXCLUDE_FROM_ALL)
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/named_files.cmake)
if(EXISTS "${BLENDLAB_OWN_DEMO}")
    add_own_demo(${BLENDLAB_OWN_DEMO})
endif()
