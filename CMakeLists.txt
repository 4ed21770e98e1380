cmake_minimum_required(VERSION 3.22)
project(terminal-chess VERSION 0.1.0 LANGUAGES C CXX)

set(CHESS_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if their packages are installed")
set(CHESS_SANITIZE "" CACHE STRING "Value for -fsanitize, such as address,undefined")
option(CHESS_WERROR "Treat warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Toolchain)
include(Dependencies)
include(Layers)

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(client)

if(CHESS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
