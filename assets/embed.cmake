# Builds files into the program, so that it needs nothing beside it. Paths start from this folder.
#
# embed_files(LIBRARY NAME=FILE,FILE... ...) makes a library with an array of bytes for each NAME:
# its files one after another, and a NUL. The rule that it adds runs this file as a script.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_files library)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    string(REGEX REPLACE "(^|;)[a-z_]+=|," ";" files "${ARGN}")
    list(REMOVE_ITEM files "")
    list(TRANSFORM files PREPEND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ REGEX "^[a-z]+/")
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
    get_filename_component(path ${path} ABSOLUTE BASE_DIR ${CMAKE_CURRENT_LIST_DIR})
    file(READ ${path} hex HEX)
    string(APPEND bytes ${hex})
  endforeach()
  string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
  file(APPEND ${OUTPUT} "const unsigned char ${name}[] = {${bytes}0};\n")
endforeach()
