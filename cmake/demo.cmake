# Builds the files after `root` into the target, as the C table `table`.
function(embed target table root)
    set(output ${PROJECT_BINARY_DIR}/generated/${target}-${table}.c)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DTABLE=${table} -DROOT=${root} "-DFILES=${ARGN}"
            -P ${script}
        DEPENDS ${ARGN} ${script} COMMENT "Embedding ${table} in ${target}" VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()

# Makes bin/blendlab-NAME from demos/NAME.c, any C files in demos/NAME/, and the assets listed.
function(add_demo name)
    file(GLOB parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/demos/${name}/*.c)
    set(identity ${PROJECT_BINARY_DIR}/generated/${name}-name.c)
    file(CONFIGURE OUTPUT ${identity} CONTENT
        "const char demo_name[] = \"${name}\", blendlab_version[] = \"${PROJECT_VERSION}\";\n")

    # Everything but main(), so that tests can link it too.
    add_library(demo-${name} OBJECT demos/${name}.c ${parts} ${identity})
    target_link_libraries(demo-${name} PUBLIC blendlab_common)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/assets/)
    embed(demo-${name} embedded_assets ${PROJECT_SOURCE_DIR}/assets ${ARGN})

    add_executable(blendlab-${name} $<TARGET_OBJECTS:blendlab_main>)
    target_link_libraries(blendlab-${name} PRIVATE demo-${name} blendlab_app)
    set_target_properties(blendlab-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    install(TARGETS blendlab-${name})
    set_property(GLOBAL APPEND PROPERTY BLENDLAB_DEMOS ${name})
endfunction()
