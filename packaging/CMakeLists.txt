# What `cmake --install` puts where, and the Debian package of the same.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# chess_generate(<program> <what> <file name> <destination>): a file that the program prints about itself.
function(chess_generate program what name destination)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${what}/${name})
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${what})
  add_custom_command(OUTPUT ${file} COMMAND ${program} --generate ${what} > ${file} DEPENDS ${program})
  target_sources(manuals PRIVATE ${file})
  install(FILES ${file} DESTINATION ${destination})
endfunction()

configure_file(install_service.cmake.in install_service.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/install_service.cmake)

add_custom_target(manuals ALL)
foreach(program chess-server chess-client chess-bot)
  install(TARGETS ${program})
  chess_generate(${program} man ${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
  chess_generate(${program} bash ${program} ${data}/bash-completion/completions)
  chess_generate(${program} fish ${program}.fish ${data}/fish/vendor_completions.d)
  chess_generate(${program} zsh _${program} "${data}/zsh/\${zsh_folder}")
endforeach()

install(FILES ../README.md ../proto/schema.json server.toml TYPE DOC)
install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY ../docs TYPE DOC)
install(FILES terminal-chess.sysusers DESTINATION lib/sysusers.d RENAME terminal-chess.conf)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The terminal-chess developers" CACHE STRING "Maintainer of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess in a terminal, and a server to run yourself")
set(CPACK_PACKAGE_DESCRIPTION "A client for online and offline play and for analysis, a server with accounts
and ratings that keeps every move on disk, and a bot for UCI engines.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "passwd, ncurses-base, libarchive13 | libarchive13t64, libcurl4 | libcurl4t64, libpq5, libqrencode4")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "stockfish, fairy-stockfish, pgn-extract, ca-certificates, ncurses-term")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA debian/*)

include(CPack)
