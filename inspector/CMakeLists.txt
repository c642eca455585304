# blendlab_capture is all that a recorder needs. blendlab_inspector adds what judges a capture.

file(GLOB sources CONFIGURE_DEPENDS capture/*.c file/*.c)
if(EMSCRIPTEN) # in a browser, the JavaScript recorder writes the files
    list(FILTER sources EXCLUDE REGEX "/write\\.c$")
endif()
add_library(blendlab_capture STATIC ${sources})
target_include_directories(blendlab_capture PUBLIC ..)
target_link_libraries(blendlab_capture PUBLIC blendlab_common)

file(GLOB sources CONFIGURE_DEPENDS simulate/*.c rules/*.c fixes/*.c explain/*.c)
add_library(blendlab_inspector STATIC ${sources})
target_link_libraries(blendlab_inspector PUBLIC blendlab_capture)
# Rounding to a whole number is then one instruction, and the simulation does little else.
target_compile_options(blendlab_inspector PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-fno-math-errno>)

if(EMSCRIPTEN)
    return()
endif()

# zlib, installed or fetched.
find_package(ZLIB QUIET)
if(ZLIB_FOUND AND NOT BLENDLAB_FETCH)
    add_library(blendlab_zlib INTERFACE)
    target_link_libraries(blendlab_zlib INTERFACE ZLIB::ZLIB)
else()
    fetch(zlib madler/zlib v1.3.1)
    set(parts adler32.c compress.c crc32.c deflate.c trees.c zutil.c)
    list(TRANSFORM parts PREPEND ${zlib_SOURCE_DIR}/)
    add_library(blendlab_zlib STATIC ${parts})
    target_include_directories(blendlab_zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
    target_compile_options(blendlab_zlib PRIVATE -w)
    set_target_properties(blendlab_zlib PROPERTIES
        C_EXTENSIONS ON POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endif()
target_link_libraries(blendlab_capture PRIVATE blendlab_zlib)
