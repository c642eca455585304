# Which files a demo needs is written in its source: their names, in quotes.

set(shaders_extensions "(vert|frag|glsl|vs|fs)")
set(assets_extensions "(json|png|jpe?g|gif|bmp|tga|psd|hdr|p[gnp]m)")

# Sets `result` to NAME=PATH for each file that the sources name and one of the folders holds.
function(files_quoted_in result sources)
    set(found "")
    foreach(source ${sources})
        file(READ ${source} text)
        string(REGEX MATCHALL "\"[^\"\n;=]+\\.[a-z]+\"" names "${text}")
        string(REPLACE "\"" "" names "${names}")
        foreach(name IN LISTS names)
            foreach(folder IN LISTS ARGN)
                if(EXISTS ${folder}/${name})
                    list(APPEND found ${name}=${folder}/${name})
                    break()
                endif()
            endforeach()
        endforeach()
    endforeach()
    list(REMOVE_DUPLICATES found)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Likewise, with the shaders that those include.
function(files_named_in result sources)
    files_quoted_in(named "${sources}" ${ARGN})
    list(TRANSFORM named REPLACE "^[^=]*=(.*)" "\\1" OUTPUT_VARIABLE shaders)
    list(FILTER shaders INCLUDE REGEX "\\.frag$")
    files_quoted_in(named "${sources};${shaders}" ${ARGN})
    set(${result} ${named} PARENT_SCOPE)
endfunction()
