pkg_check_modules(TEST_LIBRARIES REQUIRED IMPORTED_TARGET cmocka xtst zlib)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_link_libraries(support PUBLIC hud PkgConfig::TEST_LIBRARIES)
target_compile_definitions(support PUBLIC POKERHUD="$<TARGET_FILE:pokerhud>"
                                          SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(support PUBLIC -Wno-unused-parameter) # cmocka gives every test one
add_dependencies(support pokerhud)

# Each file is a program, built beside pokerhud so that it finds the same layouts.
file(GLOB programs CONFIGURE_DEPENDS unit/*.c e2e/*.c bench/*.c)
foreach(source ${programs})
  string(REGEX REPLACE ".*/([a-z0-9]+)/([a-z_]+)\\.c$" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(NOT name MATCHES "^bench_")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
  endif()
endforeach()
