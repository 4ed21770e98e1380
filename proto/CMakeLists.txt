chess_layer(proto . PUBLIC variants PRIVATE json)
