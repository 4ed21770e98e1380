cmake_minimum_required(VERSION 3.22)
project(terminal-chess VERSION 0.1.0 LANGUAGES C CXX)

set(CHESS_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if their packages are installed")
set(CHESS_SANITIZE "" CACHE STRING "Value for -fsanitize, such as address,undefined")
option(CHESS_FUZZ "Build the fuzzers, which takes clang" OFF)
option(CHESS_STANDALONE "Build the one-file client, and nothing else" OFF)
option(CHESS_WEB "Build the page for browsers into the server, which takes Node.js" ON)
option(CHESS_WERROR "Treat warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Toolchain)
include(Dependencies)
include(Layers)

if(CHESS_STANDALONE)
  foreach(part common proto server client)
    add_subdirectory(${part} EXCLUDE_FROM_ALL)
  endforeach()
  add_executable(chess-client-standalone packaging/standalone.cpp)
  target_link_libraries(chess-client-standalone PRIVATE client-app server-app)
  return()
endif()

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(web)
add_subdirectory(packaging)

# As one target, since Make would build three in turn, and leave cores idle at the end of each.
add_custom_target(programs)
add_dependencies(programs chess-server chess-client chess-bot)

if(CHESS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
