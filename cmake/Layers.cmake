# chess_layer(<target> <folder> [PUBLIC <libraries>...] [PRIVATE <libraries>...])
#
# Makes one library of a folder and those under it. Its include root holds a link to that folder and nothing else, so
# a source can include "common/board/square.hpp" only if its layer links the board layer.
function(chess_layer target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "PUBLIC;PRIVATE")
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  cmake_path(NORMAL_PATH source)
  string(REGEX REPLACE "/$" "" source ${source})
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})

  set(root ${PROJECT_BINARY_DIR}/layers/${target})
  get_filename_component(parent ${root}/${path} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${source} ${root}/${path} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${root})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# chess_optimise_for_size(<layers>...): for those that nobody waits for. They compile a quarter sooner.
function(chess_optimise_for_size)
  foreach(layer ${ARGN})
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-Os>)
  endforeach()
endfunction()
