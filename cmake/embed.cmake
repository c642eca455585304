# Run as a script: writes OUTPUT, a C file that holds FILES as the table TABLE, each under its path
# from ROOT. See EmbeddedFile in common/load/file.h.

set(arrays "")
set(rows "")
set(number 0)
foreach(path IN LISTS FILES)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(RELATIVE_PATH name ${ROOT} ${path})
    math(EXPR number "${number} + 1")
    string(APPEND arrays "static const unsigned char file${number}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", {(const char *)file${number}, sizeof file${number} - 1}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"load/file.h\"\n${arrays}const EmbeddedFile ${TABLE}[] = {\n${rows}    {0},\n};\n")
