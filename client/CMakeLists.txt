chess_layer(client-model model PUBLIC proto engine-search)
chess_layer(client-widgets widgets PUBLIC client-model)
chess_layer(client-core core PUBLIC client-widgets)
chess_layer(client-terminal terminal PUBLIC client-widgets PRIVATE PkgConfig::ncursesw)
chess_layer(client-net net PUBLIC proto channel io PRIVATE asio)
chess_layer(client-arguments arguments PUBLIC client-model cli)
chess_layer(client-saved-state saved_state PUBLIC client-model channel PRIVATE cli json)
chess_layer(client-engine engine PUBLIC client-model client-net engine-uci)
chess_layer(client-app app PUBLIC client-arguments client-saved-state client-terminal client-engine PRIVATE libarchive-headers qrencode-headers)

# Each folder of screens is a layer of its own, so that none can include another.
file(GLOB screens CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/screens screens/*)
foreach(screen ${screens})
  chess_layer(client-screen-${screen} screens/${screen} PUBLIC client-core)
  target_link_libraries(client-app PUBLIC client-screen-${screen})
endforeach()

add_executable(chess-client app/main.cpp)
target_link_libraries(chess-client PRIVATE client-app)

add_executable(chess-bot bot/main.cpp bot/options.cpp)
target_link_libraries(chess-bot PRIVATE client-engine client-arguments client-saved-state)
