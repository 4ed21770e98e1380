add_executable(chess-perft bench/perft.cpp)
target_link_libraries(chess-perft PRIVATE notation cli)
