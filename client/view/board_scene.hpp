#pragma once

#include <optional>

#include "client/model/table.hpp"

namespace chess::client {

/// A board and its marks, ready to be drawn.
struct BoardScene {
    Position position;
    Color bottom = Color::white;
    SquareSet cursor;
    SquareSet selected;
    SquareSet targets;
    SquareSet captures;
    SquareSet last_move;
    SquareSet check;
    SquareSet premove;
};

BoardScene scene_of(const Table& table);

}  // namespace chess::client
