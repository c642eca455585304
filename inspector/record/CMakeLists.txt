# Shared libraries that show only their public names: the program has a glad and an stb of its own.
set_target_properties(blendlab_libraries blendlab_common blendlab_capture PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(blendlab_record OBJECT bound_target.c callers.c canvases.c channel.c clears.c contexts.c
    draws.c follow.c foreign_gl.c frame_file.c history.c lists.c passes.c recorder.c schedule.c threads.c)
target_compile_definitions(blendlab_record PUBLIC BLENDLAB_BUILDING_RECORDER)
target_link_libraries(blendlab_record PUBLIC blendlab_capture $<$<BOOL:${UNIX}>:pthread> ${CMAKE_DL_LIBS})
set_target_properties(blendlab_record PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(blendlab-recorder SHARED attach.c)
add_library(blendlab::recorder ALIAS blendlab-recorder)
target_include_directories(blendlab-recorder INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(blendlab-recorder PRIVATE blendlab_record)
set_target_properties(blendlab-recorder PROPERTIES C_VISIBILITY_PRESET hidden EXPORT_NAME recorder
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# Calls to a linked GL reach the recorder only if it comes first, however the project lists them.
set(linker_file $<TARGET_LINKER_FILE:blendlab::recorder>)
if(WIN32)
    target_sources(blendlab-recorder PRIVATE windows_imports.c)
elseif(APPLE)
    target_sources(blendlab-recorder PRIVATE linked_gl.c next_library.c)
    target_link_options(blendlab-recorder INTERFACE ${linker_file})
else()
    target_sources(blendlab-recorder PRIVATE linked_gl.c next_library.c)
    target_link_options(blendlab-recorder INTERFACE
        "SHELL:-Wl,--push-state,--no-as-needed \"${linker_file}\" -Wl,--pop-state")
endif()

if(BLENDLAB_RECORDER_ONLY)
    return()
endif()

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/blendlab)
install(TARGETS blendlab-recorder EXPORT blendlab INCLUDES DESTINATION ${headers})
install(FILES blendlab_inspect.h blendlab_glew.h DESTINATION ${headers})
install(EXPORT blendlab NAMESPACE blendlab:: FILE blendlabConfig.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/blendlab)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(blendlabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/blendlabConfigVersion.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/blendlab)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(blendlab-preload MODULE linked_gl.c preload.c real_gl.c window_systems.c x11_key.c)
    target_link_libraries(blendlab-preload PRIVATE blendlab_record)
    target_link_options(blendlab-preload PRIVATE LINKER:-Bsymbolic-functions)
    set_target_properties(blendlab-preload PROPERTIES C_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib/blendlab>)
    set_source_files_properties(preload.c PROPERTIES COMPILE_OPTIONS -O2) # for its tail call
    install(TARGETS blendlab-preload DESTINATION lib/blendlab)
endif()
