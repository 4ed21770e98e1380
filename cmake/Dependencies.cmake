# The libraries that the programs need. `scripts/setup` installs them.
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
  find_path(LIBPQ_INCLUDE_DIR libpq-fe.h PATH_SUFFIXES postgresql opt/libpq/include REQUIRED)
  add_library(libpq-headers INTERFACE)
  target_include_directories(libpq-headers SYSTEM INTERFACE ${LIBPQ_INCLUDE_DIR})
  target_link_libraries(libpq-headers INTERFACE ${CMAKE_DL_LIBS})
  if(CMAKE_SYSTEM_NAME STREQUAL Linux) # The ssh door needs seccomp.
    pkg_check_modules(ssh REQUIRED IMPORTED_TARGET libssh>=0.10)
    pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
  endif()
endif()

# A program loads libarchive when it meets a compressed file. Linked, it would bring libxml2 and ICU into every start,
# and Nettle, which is under the LGPL, into the one-file client.
find_path(ARCHIVE_INCLUDE_DIR archive.h PATH_SUFFIXES opt/libarchive/include REQUIRED)
add_library(libarchive-headers INTERFACE)
target_include_directories(libarchive-headers SYSTEM INTERFACE ${ARCHIVE_INCLUDE_DIR})
target_link_libraries(libarchive-headers INTERFACE ${CMAKE_DL_LIBS})

# So it does libqrencode, which is under the LGPL itself, when a QR code is asked for.
find_path(QRENCODE_INCLUDE_DIR qrencode.h REQUIRED)
add_library(qrencode-headers INTERFACE)
target_include_directories(qrencode-headers SYSTEM INTERFACE ${QRENCODE_INCLUDE_DIR})
target_link_libraries(qrencode-headers INTERFACE ${CMAKE_DL_LIBS})

# And libcurl, for --lichess. Debian's cannot be linked statically, and brings some thirty libraries.
find_path(CURL_INCLUDE_DIR curl/curl.h REQUIRED)
add_library(curl-headers INTERFACE)
target_include_directories(curl-headers SYSTEM INTERFACE ${CURL_INCLUDE_DIR})
target_link_libraries(curl-headers INTERFACE ${CMAKE_DL_LIBS})

# What the pairing uses of LEMON is all in headers.
find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)
add_library(lemon-headers INTERFACE)
target_include_directories(lemon-headers SYSTEM INTERFACE ${LEMON_INCLUDE_DIR})

find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
add_library(asio INTERFACE)
target_include_directories(asio SYSTEM INTERFACE ${ASIO_INCLUDE_DIR})
target_compile_definitions(asio INTERFACE ASIO_STANDALONE ASIO_NO_DEPRECATED)
target_link_libraries(asio INTERFACE Threads::Threads)
