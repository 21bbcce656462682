cmake_minimum_required(VERSION 3.18)
project(pokerhud VERSION 0.1.0 DESCRIPTION "A real-time poker HUD" LANGUAGES C)

option(POKERHUD_TESTS "Build the tests and benchmarks" OFF)
option(POKERHUD_WERROR "Treat warnings as errors" OFF)
set(POKERHUD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
# Assertions stay on: a stop loses no hand, and a wrong number would lose money.
string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELWITHDEBINFO "${CMAKE_C_FLAGS_RELWITHDEBINFO}")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wvla $<$<BOOL:${POKERHUD_WERROR}>:-Werror>)
if(POKERHUD_SANITIZE)
  add_compile_options(-fsanitize=${POKERHUD_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${POKERHUD_SANITIZE})
endif()

include(packaging/platform.cmake)
include(assets/embed.cmake)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# hud → tail → core, and never the other way.
add_subdirectory(core)
add_subdirectory(tail)
add_subdirectory(hud)
include(packaging/install.cmake)

if(POKERHUD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT WIN32)
    include(tests/hardening.cmake)
  endif()
endif()
