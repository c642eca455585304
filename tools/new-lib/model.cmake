# `tools/new --model`: the model goes into assets/, and the lab's loaders come along to read it.

set(model_control "MODEL_FILE\\([^,]*,")

# Refuses before anything is written.
function(check_model model source)
    cmake_path(GET model FILENAME name)
    string(TOLOWER "${name}" lower_case)
    file(STRINGS ${source} controls REGEX "${model_control}")
    if(NOT EXISTS "${model}" OR IS_DIRECTORY "${model}")
        refuse("there is no file '${MODEL}'")
    elseif(NOT lower_case MATCHES "\\.${model_extensions}$")
        refuse("a model must be named .json, .obj, .gltf, .glb, .stl or .ply, and ${name} is not")
    elseif(name MATCHES "[][;=\"]|^[.#]")
        refuse("rename the model, because CMake cannot build in a file named ${name}")
    elseif(NOT controls)
        refuse("the demo '${DEMO}' takes no model; choose one that does, such as teapot")
    endif()
endfunction()

# Writes the file again with `old`, a regular expression, replaced.
function(edit file old new)
    file(READ "${file}" text)
    string(REGEX REPLACE "${old}" "${new}" text "${text}")
    file(WRITE "${file}" "${text}")
endfunction()

function(copy_model model folder)
    cmake_path(GET model FILENAME name)
    files_of_model(files "${model}")
    copy_named("${name}=${model};${files}" "${folder}/assets")
    edit("${folder}/${DEMO}.c" "${model_control}" "MODEL_FILE(\"${name}\",")
endfunction()

function(copy_loaders folder)
    file(COPY ${root}/lab/import ${root}/lab/system DESTINATION "${folder}/loaders/lab" NO_SOURCE_PERMISSIONS
        REGEX "/(live_shaders|console|json_writer|libraries)\\.[ch]$" EXCLUDE)
    configure_file(${root}/tools/new-lib/loaders.txt.in "${folder}/loaders/CMakeLists.txt" COPYONLY)
    edit("${folder}/common/main.c" "#include \"run.h\"" "#include \"lab/import/built_in.h\"\n\\0")
    edit("${folder}/common/main.c" "asset_load_built_in" "import_built_in")
endfunction()
