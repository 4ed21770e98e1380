#pragma once

#include <optional>

#include "client/model/study.hpp"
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
    SquareSet premove;  ///< Or an engine's move.
};

BoardScene scene_of(const Table& table);
BoardScene scene_of(const Study& study);

}  // namespace chess::client
