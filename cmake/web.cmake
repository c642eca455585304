# The Emscripten build: each demo becomes one script with its WebAssembly inside, so that it also
# loads from file://.

# The page's panel is HTML, so the font is only for a comparison's labels.
find_program(PYFTSUBSET_PROGRAM pyftsubset REQUIRED)
add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/font.ttf
    COMMAND ${PYFTSUBSET_PROGRAM} ${font} --output-file=font.ttf --notdef-outline --no-hinting
        --layout-features= --drop-tables+=FFTM --unicodes=20-7E
    DEPENDS ${font} VERBATIM)
set(font ${CMAKE_CURRENT_BINARY_DIR}/font.ttf)

add_library(blendlab_lab_main OBJECT platform/web.c)
target_link_options(blendlab_lab_main INTERFACE
    -O2 # -O3 takes twice as long to link, and makes nothing smaller
    --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=loadDemo -sENVIRONMENT=web
    -sMAX_WEBGL_VERSION=1 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sFORCE_FILESYSTEM
    -sEXPORTED_RUNTIME_METHODS=ccall,FS,HEAPU8)
