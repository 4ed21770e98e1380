chess_layer(server-pairing pairing PRIVATE lemon-headers)
set_target_properties(server-pairing PROPERTIES CXX_STANDARD 17) # LEMON does not compile as C++20.
target_compile_options(server-pairing PRIVATE -O2) # Unoptimised, the matchings would take most of the tests' time.
chess_layer(server-domain domain PUBLIC proto pgn engine-search puzzles PRIVATE json server-pairing)
chess_layer(server-service service PUBLIC server-domain PRIVATE PkgConfig::sodium)
chess_layer(server-sqlite storage/sqlite PUBLIC server-service PRIVATE SQLiteCpp Threads::Threads)
chess_layer(server-listener doors/listener PUBLIC server-service channel io PRIVATE asio)
chess_layer(server-json doors/json PUBLIC server-listener)
chess_layer(server-app app PUBLIC server-json server-sqlite cli PRIVATE variant-file engine-choice json spdlog::spdlog PkgConfig::sodium SQLiteCpp)
if(CHESS_STANDALONE)
  return()
endif()

chess_layer(server-http doors/http PUBLIC server-listener PRIVATE Boost::headers)
chess_layer(server-web doors/web PUBLIC server-http PRIVATE ${WSLAY} OpenSSL::Crypto)
chess_layer(server-metrics doors/metrics PUBLIC server-http PRIVATE PkgConfig::prometheus)
chess_layer(server-full full PUBLIC server-app server-web server-metrics packed PRIVATE SQLiteCpp ${CSV})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  chess_layer(server-ssh doors/ssh PUBLIC server-listener PRIVATE PkgConfig::ssh Threads::Threads)
  target_link_libraries(server-full PUBLIC server-ssh)
endif()

add_executable(chess-server full/main.cpp)
target_link_libraries(chess-server PRIVATE server-full web-page)
# With this in place of the C library's allocator, a move takes less CPU. The sanitizers need their own.
if(NOT CHESS_SANITIZE)
  find_library(MIMALLOC mimalloc REQUIRED)
  target_link_libraries(chess-server PRIVATE ${MIMALLOC})
endif()
