# Builds the review page's files into the program, so that the page needs nothing beside it.
# Included, it adds the rule. Run as a script by that rule, it writes the C.

set(assets ${CMAKE_CURRENT_LIST_DIR}/../../assets)
set(page_template ${assets}/report/page.html)
set(page_style ${assets}/report/style.css)
set(page_ranges shove call call_icm)
list(TRANSFORM page_ranges REPLACE ".+" "${assets}/ranges/\\0.jsonl")
# In the order in which they are run.
set(page_scripts dom cards chart winnings statistics players replayer leaks ranges tournaments main)
list(TRANSFORM page_scripts REPLACE ".+" "${assets}/report/\\0.js")

if(NOT CMAKE_SCRIPT_MODE_FILE)
  add_custom_command(
    OUTPUT page_files.c
    COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${CMAKE_CURRENT_LIST_FILE} ${page_template} ${page_style} ${page_ranges} ${page_scripts})
  add_library(page STATIC page_files.c)
  target_link_libraries(hud PRIVATE page)
  return()
endif()

file(WRITE page_files.c "")
foreach(name page_template page_style page_ranges page_scripts)
  set(bytes "")
  foreach(path ${${name}})
    file(READ ${path} hex HEX)
    string(APPEND bytes ${hex})
  endforeach()
  string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
  file(APPEND page_files.c "const unsigned char ${name}[] = {${bytes}0};\n")
endforeach()
