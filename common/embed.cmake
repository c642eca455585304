# Run as a script: writes OUTPUT, a C file that holds the table TABLE. OUTPUT.list names its files,
# each as NAME=PATH. See EmbeddedFile in load/bytes.h.

file(READ ${OUTPUT}.list files)
string(STRIP "${files}" files)
set(arrays "")
set(rows "")
set(number 0)
foreach(entry IN LISTS files)
    string(REGEX MATCH "^([^=]*)=(.*)" entry "${entry}")
    set(name "${CMAKE_MATCH_1}")
    file(READ "${CMAKE_MATCH_2}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    math(EXPR number "${number} + 1")
    string(APPEND arrays "static const unsigned char file${number}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", {(const char *)file${number}, sizeof file${number} - 1}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"load/bytes.h\"\n${arrays}const EmbeddedFile ${TABLE}[] = {\n${rows}    {0},\n};\n")
