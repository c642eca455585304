# The Emscripten build: each demo becomes one script with its WebAssembly inside, so that it also
# loads from file://.

# Latin, Greek, Cyrillic and the panel's signs: a tenth of the whole font.
set(font ${PROJECT_BINARY_DIR}/generated/font.ttf)
add_custom_command(OUTPUT ${font}
    COMMAND ${PYFTSUBSET_PROGRAM} ${BLENDLAB_FONT} --output-file=${font} --notdef-outline --no-hinting
        --layout-features= --drop-tables+=FFTM --unicodes=20-17F,370-3FF,400-45F,2010-2026,2212,25B8,25C2
    DEPENDS ${BLENDLAB_FONT} VERBATIM)

set(exported web_add_argument web_start web_wanted_width web_wanted_height web_frame web_query
    web_screenshot web_notify viewer_resize input_key input_move input_button input_cancel
    input_scroll input_drop)
list(TRANSFORM exported PREPEND _)
list(JOIN exported , exported)

add_library(blendlab_main OBJECT app/web.c)
target_link_options(blendlab_app INTERFACE
    --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=loadDemo -sENVIRONMENT=web
    -sMAX_WEBGL_VERSION=1 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sFORCE_FILESYSTEM
    -sEXPORTED_FUNCTIONS=${exported} -sEXPORTED_RUNTIME_METHODS=ccall,FS)
