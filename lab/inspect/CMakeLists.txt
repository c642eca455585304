# blendlab-inspect. It finds its recorders in ../lib/blendlab, in a build and once it is installed.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(blendlab-inspect ${sources} ../frame/frame.c)
name_demo(blendlab-inspect inspect)
embed(blendlab-inspect embedded_assets)
target_compile_definitions(blendlab-inspect PRIVATE BLENDLAB_VERSION="${BLENDLAB_VERSION}")
target_link_libraries(blendlab-inspect PRIVATE blendlab_lab)
set_target_properties(blendlab-inspect PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
install(TARGETS blendlab-inspect)

if(TARGET blendlab-preload)
    add_dependencies(blendlab-inspect blendlab-preload)
endif()
