# Shared libraries that show only their public names: the program has a glad and an stb of its own.
set_target_properties(blendlab_libraries blendlab_common blendlab_capture PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
find_package(Threads REQUIRED)

add_library(blendlab_record OBJECT bound_target.c callers.c canvases.c channel.c clears.c contexts.c
    draws.c follow.c foreign_gl.c frame_file.c history.c lists.c passes.c recorder.c schedule.c threads.c)
target_compile_definitions(blendlab_record PUBLIC BLENDLAB_BUILDING_RECORDER)
target_link_libraries(blendlab_record PUBLIC blendlab_capture Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(blendlab_record PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(blendlab-recorder SHARED attach.c)
target_include_directories(blendlab-recorder INTERFACE .)
target_link_libraries(blendlab-recorder PRIVATE blendlab_record)
set_target_properties(blendlab-recorder PROPERTIES C_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(blendlab-preload MODULE preload.c real_gl.c window_systems.c x11_key.c)
    target_link_libraries(blendlab-preload PRIVATE blendlab_record)
    target_link_options(blendlab-preload PRIVATE LINKER:-Bsymbolic-functions)
    set_target_properties(blendlab-preload PROPERTIES C_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib/blendlab>)
    set_source_files_properties(preload.c PROPERTIES COMPILE_OPTIONS -O2) # for its tail call
    install(TARGETS blendlab-preload DESTINATION lib/blendlab)
endif()
