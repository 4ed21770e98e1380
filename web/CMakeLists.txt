# The target web-page holds the browser client, as `built_in_page()`.
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/built_in_page.cpp)
set(embed ${CMAKE_COMMAND} -DSITE=${site} -DOUTPUT=${embedded} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
add_library(web-page STATIC ${embedded})
target_link_libraries(web-page PUBLIC server-web)
target_compile_options(web-page PRIVATE -Wno-overlength-strings)

if(NOT CHESS_WEB)
  add_custom_command(OUTPUT ${embedded} COMMAND ${CMAKE_COMMAND} -E rm -rf ${site} COMMAND ${embed} DEPENDS embed.cmake)
  return()
endif()

find_program(NODE NAMES node nodejs)
find_program(NPM npm)
if(NOT NODE OR NOT NPM)
  message(FATAL_ERROR "The page for browsers needs Node.js 18 or later, and npm. `scripts/setup` installs them, "
                      "and -DCHESS_WEB=OFF builds without the page.")
endif()

# Every build folder shares web/node_modules, so the mark that it is current is there too.
set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_target(web-packages
  COMMAND sh -c "[ \"$0\" -nt package-lock.json ] || \"$1\" ci --no-audit --no-fund --loglevel=error" ${installed} ${NPM}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "" VERBATIM)
add_dependencies(web-page web-packages)

file(GLOB sources LIST_DIRECTORIES false CONFIGURE_DEPENDS *)
file(GLOB_RECURSE more_sources CONFIGURE_DEPENDS src/* static/*)
add_custom_command(OUTPUT ${embedded}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.mjs ${site}
  COMMAND ${embed}
  DEPENDS ${sources} ${more_sources}
  COMMENT "Building the page for browsers" VERBATIM)
