# The libraries that the programs need. `scripts/setup` installs them.

# chess_headers(<target> <cache variable> <header> [<folders under a prefix>...]): a library's headers, and nothing to link.
function(chess_headers target folder header)
  find_path(${folder} ${header} PATH_SUFFIXES ${ARGN} REQUIRED)
  add_library(${target} INTERFACE)
  target_include_directories(${target} SYSTEM INTERFACE ${${folder}})
endfunction()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Iconv REQUIRED) # On Linux, part of the C library.
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

if(CHESS_STANDALONE)
  include(StaticLibraries)
else()
  find_package(Boost 1.74 CONFIG REQUIRED) # For Beast's HTTP parser, which is all in headers.
  find_package(fmt REQUIRED)
  find_package(spdlog REQUIRED)
  find_package(tomlplusplus REQUIRED)
  find_package(OpenSSL 3 REQUIRED)
  find_package(SQLite3 REQUIRED)
  find_package(SQLiteCpp REQUIRED)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
  pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
  pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
  find_library(CSV csv REQUIRED) # Under the LGPL, so it stays out of the one-file client.
  find_library(WSLAY wslay REQUIRED)
  # The server loads libpq when it is given a --database. Linked, it would bring Kerberos and LDAP into every start.
  chess_headers(libpq-headers LIBPQ_INCLUDE_DIR libpq-fe.h postgresql opt/libpq/include)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux) # The ssh door needs seccomp.
    pkg_check_modules(ssh REQUIRED IMPORTED_TARGET libssh>=0.10)
    pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
  endif()
endif()

# A program loads libarchive when it meets a compressed file. Linked, it would bring libxml2 and ICU into every start,
# and Nettle, which is under the LGPL, into the one-file client.
chess_headers(libarchive-headers ARCHIVE_INCLUDE_DIR archive.h opt/libarchive/include)

# So it does libqrencode, which is under the LGPL itself, when a QR code is asked for.
chess_headers(qrencode-headers QRENCODE_INCLUDE_DIR qrencode.h)

# And libcurl, for --lichess. Debian's cannot be linked statically, and brings some thirty libraries.
chess_headers(curl-headers CURL_INCLUDE_DIR curl/curl.h)

# What the pairing uses of LEMON is all in headers.
chess_headers(lemon-headers LEMON_INCLUDE_DIR lemon/matching.h)

chess_headers(asio ASIO_INCLUDE_DIR asio.hpp)
target_compile_definitions(asio INTERFACE ASIO_STANDALONE ASIO_NO_DEPRECATED)
target_link_libraries(asio INTERFACE Threads::Threads)
