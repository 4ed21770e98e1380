chess_layer(proto . PUBLIC openings PRIVATE json)
