# The generated files are committed, so a normal build never runs these programs.
add_executable(make-teapot make_teapot.c teapot_patches.c grid_mesh.c mesh_json.c)
add_executable(make-knot make_knot.c grid_mesh.c mesh_json.c)
add_executable(make-textures make_textures.c shapes.c logo.c glass.c glaze.c leaf.c)

foreach(generator make-teapot make-knot make-textures)
    target_link_libraries(${generator} PRIVATE blendlab_lab_libraries)
endforeach()

add_custom_target(assets
    COMMAND make-teapot "${PROJECT_SOURCE_DIR}/assets/teapot.json"
    COMMAND make-textures "${PROJECT_SOURCE_DIR}/assets"
    COMMENT "Regenerating the teapot and the textures"
    VERBATIM)
