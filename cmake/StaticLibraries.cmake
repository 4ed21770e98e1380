# For the one-file client: the targets of Dependencies.cmake, with nothing shared but the C library. That one stays
# shared because it finds host names, users, locales and encodings through the system's own modules.
add_link_options(-static-libstdc++ -static-libgcc -s -Wl,--gc-sections)
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)

# chess_static(<target> [ARCHIVES <names>...] [DEFINE <macros>...])
function(chess_static target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ARCHIVES;DEFINE")
  add_library(${target} INTERFACE IMPORTED)
  target_compile_definitions(${target} INTERFACE ${arg_DEFINE})
  foreach(name ${arg_ARCHIVES})
    find_library(${name}_archive ${name} REQUIRED)
    target_link_libraries(${target} INTERFACE ${${name}_archive})
  endforeach()
endfunction()

chess_static(OpenSSL::SSL ARCHIVES ssl crypto)
chess_static(SQLiteCpp ARCHIVES SQLiteCpp sqlite3)
chess_static(PkgConfig::ncursesw ARCHIVES ncursesw tinfo DEFINE _DEFAULT_SOURCE _XOPEN_SOURCE=600)
chess_static(PkgConfig::sodium ARCHIVES sodium)
chess_static(PkgConfig::utf8proc ARCHIVES utf8proc)

# Debian has no archives of these, but their headers can stand alone.
chess_static(fmt::fmt DEFINE FMT_HEADER_ONLY)
chess_static(spdlog::spdlog DEFINE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)
chess_static(tomlplusplus::tomlplusplus)
