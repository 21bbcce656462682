# Builds files of this folder into the program, so that it needs nothing beside it.
#
# embed_files(LIBRARY NAME=FILE,FILE... ...) makes a library with an array of bytes for each NAME:
# its files one after another, and a NUL. The rule that it adds runs this file as a script.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_files library)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    string(REGEX MATCHALL "[a-z_]+/[a-z_.]+" files "${ARGN}")
    list(TRANSFORM files PREPEND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/)
    add_custom_command(
      OUTPUT ${library}.c
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=${library}.c "-DARRAYS=${ARGN}" -P ${script}
      DEPENDS ${script} ${files}
      VERBATIM)
    add_library(${library} STATIC ${library}.c)
  endfunction()
  return()
endif()

file(WRITE ${OUTPUT} "")
foreach(array ${ARRAYS})
  string(REGEX MATCHALL "[^=,]+" files ${array})
  list(POP_FRONT files name)
  set(bytes "")
  foreach(path ${files})
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${path} hex HEX)
    string(APPEND bytes ${hex})
  endforeach()
  string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
  file(APPEND ${OUTPUT} "const unsigned char ${name}[] = {${bytes}0};\n")
endforeach()
