chess_layer(proto . PUBLIC chess PRIVATE json)
