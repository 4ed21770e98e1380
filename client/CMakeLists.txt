chess_layer(client-model model PUBLIC proto engine-search)
chess_layer(client-widgets widgets PUBLIC client-model)
chess_layer(client-core core PUBLIC client-widgets)
chess_layer(client-terminal terminal PUBLIC client-widgets PRIVATE PkgConfig::ncursesw OpenSSL::SSL)
chess_layer(client-net net PUBLIC proto channel io PRIVATE asio)
chess_layer(client-arguments arguments PUBLIC client-model cli)
chess_layer(client-saved-state saved_state PUBLIC client-model channel PRIVATE cli json)
chess_layer(client-engine engine PUBLIC client-model client-net engine-choice)
chess_layer(client-lichess lichess PUBLIC client-model client-net PRIVATE client-saved-state json curl-headers OpenSSL::SSL)
chess_layer(client-app app PUBLIC client-lichess client-arguments client-saved-state client-terminal client-engine packed PRIVATE Threads::Threads variant-file qrencode-headers)

# As one layer the screens compile in a third of the time, so it takes a check of its own to keep them apart.
chess_layer(client-screens screens PUBLIC client-core)
target_link_libraries(client-app PUBLIC client-screens)
add_custom_command(TARGET client-screens PRE_LINK COMMAND ${CMAKE_COMMAND} -DSCREENS=${CMAKE_CURRENT_SOURCE_DIR}/screens
                                                          -P ${PROJECT_SOURCE_DIR}/cmake/CheckScreens.cmake)

chess_optimise_for_size(client-core client-screens client-lichess client-engine client-saved-state client-app)

add_executable(chess-client app/main.cpp)
target_link_libraries(chess-client PRIVATE client-app)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CHESS_STANDALONE)
  chess_layer(client-visitor visitor PUBLIC client-app PRIVATE PkgConfig::seccomp)
  chess_optimise_for_size(client-visitor)
  target_link_libraries(chess-client PRIVATE client-visitor)
endif()

add_executable(chess-bot bot/main.cpp bot/options.cpp)
target_link_libraries(chess-bot PRIVATE client-engine client-arguments client-saved-state)
