# What the tests of failure need beyond the other tests.

add_library(faults MODULE tests/faults/faults.c)
set_target_properties(faults PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "") # no sanitizer
target_compile_definitions(e2e_faults PRIVATE FAULTS_LIBRARY="$<TARGET_FILE:faults>")
add_dependencies(e2e_faults faults)

add_library(visible_close OBJECT tests/faults/visible_close.c)
if(POKERHUD_SANITIZE STREQUAL "thread")
  target_link_libraries(platform_resources INTERFACE $<TARGET_OBJECTS:visible_close>)
  add_dependencies(platform_resources visible_close)
endif()

# Always compiled, so that it cannot rot; linked only where libFuzzer is asked for.
add_library(fuzzer_entry OBJECT tests/fuzz/fuzzer.c)
target_link_libraries(fuzzer_entry PUBLIC support)
if(POKERHUD_SANITIZE MATCHES "fuzzer")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
