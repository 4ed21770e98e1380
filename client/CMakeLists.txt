chess_layer(client-model model PUBLIC proto pgn)
chess_layer(client-controller controller PUBLIC client-model)
chess_layer(client-view view PUBLIC client-model)
chess_layer(client-terminal terminal PUBLIC client-view PRIVATE PkgConfig::ncursesw)
chess_layer(client-net net PUBLIC proto channel PRIVATE asio)
chess_layer(client-profile profile PUBLIC client-model channel cli PRIVATE json)
chess_layer(client-engine engine PUBLIC client-model client-net)
chess_layer(client-app app PUBLIC client-controller client-profile client-terminal client-engine)

add_executable(chess-client app/main.cpp)
target_link_libraries(chess-client PRIVATE client-app)

add_executable(chess-bot bot/main.cpp bot/options.cpp)
target_link_libraries(chess-bot PRIVATE client-engine client-profile)
