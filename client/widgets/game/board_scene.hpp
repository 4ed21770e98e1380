#pragma once

#include <optional>

#include "client/model/games/interactive_board.hpp"
#include "client/model/input/input.hpp"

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
    SquareSet blast;    ///< Where the last move blew pieces up.
    std::optional<PocketSlot> cursor_slot;
    std::optional<PocketSlot> selected_slot;

    void hide_cursor() {
        cursor = {};
        cursor_slot.reset();
    }
};

/// With the cursor, the last move and any check.
BoardScene scene_of(const Position& position, const InteractiveBoard& board,
                    const std::optional<MoveCommand>& last_move);

/// Marks the piece in hand and its targets. One that is being dragged moves to the cursor.
void add_hand(BoardScene& scene, const InteractiveBoard& board);

SquareSet squares_of(const std::optional<Move>& move);

}  // namespace chess::client
