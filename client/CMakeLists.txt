chess_layer(client-model model PUBLIC proto notation)
chess_layer(client-controller controller PUBLIC client-model)
chess_layer(client-view view PUBLIC client-model)
chess_layer(client-terminal terminal PUBLIC client-view PRIVATE PkgConfig::ncursesw)
chess_layer(client-net net PUBLIC proto PRIVATE asio)
chess_layer(client-app app PUBLIC client-controller client-terminal client-net cli)

add_executable(chess-client app/main.cpp)
target_link_libraries(chess-client PRIVATE client-app)
