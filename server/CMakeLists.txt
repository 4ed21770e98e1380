chess_layer(server-domain domain PUBLIC proto pgn PRIVATE json)
chess_layer(server-service service PUBLIC server-domain PRIVATE PkgConfig::sodium)
chess_layer(server-sqlite storage/sqlite PUBLIC server-service PRIVATE SQLiteCpp Threads::Threads)
chess_layer(server-listener doors/listener PUBLIC server-service channel PRIVATE asio)
chess_layer(server-metrics doors/metrics PUBLIC server-listener PRIVATE asio PkgConfig::prometheus)
chess_layer(server-app app PUBLIC server-listener server-sqlite cli PRIVATE json spdlog::spdlog PkgConfig::sodium SQLiteCpp)

add_executable(chess-server app/main.cpp)
target_link_libraries(chess-server PRIVATE server-app server-metrics)
# With this in place of the C library's allocator, a move takes less CPU. The sanitizers need their own.
if(NOT CHESS_SANITIZE AND NOT CHESS_STANDALONE)
  find_library(MIMALLOC mimalloc REQUIRED)
  target_link_libraries(chess-server PRIVATE ${MIMALLOC})
endif()
