# page-driver.js, which blendlab-inspect runs for a page. It holds the recorder as text, and needs only Node.js.

find_program(ESBUILD esbuild)
if(NOT ESBUILD)
    message(STATUS "esbuild was not found, so blendlab-inspect will inspect only programs")
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.js ../recorder/*.js)
set(driver ${PROJECT_BINARY_DIR}/lib/blendlab/page-driver.js)
set(bundle ${ESBUILD} --bundle --log-level=error)
# esbuild would name each source by its path in a comment, were the white space kept.
add_custom_command(OUTPUT ${driver} DEPENDS ${sources} VERBATIM COMMENT "Bundling page-driver.js"
    COMMAND ${bundle} ${CMAKE_CURRENT_SOURCE_DIR}/../recorder/for-command.js --minify-whitespace --outfile=recorder.txt
    COMMAND ${bundle} ${CMAKE_CURRENT_SOURCE_DIR}/main.js --minify-whitespace --platform=node --target=node18
            --alias:recorder-text=./recorder.txt --outfile=${driver})
add_custom_target(blendlab-page-driver ALL DEPENDS ${driver})
add_dependencies(blendlab-inspect blendlab-page-driver)
install(FILES ${driver} DESTINATION lib/blendlab)
