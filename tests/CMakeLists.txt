pkg_check_modules(TEST_LIBRARIES REQUIRED IMPORTED_TARGET cmocka zlib)
if(WIN32)
  file(GLOB programs CONFIGURE_DEPENDS unit/*.c unit/win32/*.c e2e/win32/*.c)
  list(APPEND programs e2e/commands.c e2e/review.c)
else()
  pkg_check_modules(TEST_LIBRARIES_X11 REQUIRED IMPORTED_TARGET xtst)
  target_link_libraries(PkgConfig::TEST_LIBRARIES INTERFACE PkgConfig::TEST_LIBRARIES_X11)
  file(GLOB programs CONFIGURE_DEPENDS unit/*.c unit/unix/*.c e2e/*.c bench/*.c)
endif()

glob_for_platform(support_sources support/*.c)
add_library(support STATIC ${support_sources})
target_link_libraries(support PUBLIC hud PkgConfig::TEST_LIBRARIES)
target_compile_definitions(support PUBLIC POKERHUD="$<TARGET_FILE:pokerhud>"
                                          SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(support PUBLIC -Wno-unused-parameter) # cmocka gives every test one
add_dependencies(support pokerhud)

# Each file is a program, built beside pokerhud so that it finds the same layouts.
foreach(source ${programs})
  string(REGEX REPLACE "^(.*/)?(unit|e2e|bench)/(.*/)?([a-z_]+)\\.c$" "\\2_\\4" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(NOT name MATCHES "^bench_")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1500)
    if(source MATCHES "e2e/win32/") # they share one desktop
      set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    endif()
  endif()
endforeach()

if(NOT WIN32) # this one starts SDL itself, so it needs what the other tests give the program
  set_property(TEST e2e_composing PROPERTY ENVIRONMENT
               "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt'")
endif()
