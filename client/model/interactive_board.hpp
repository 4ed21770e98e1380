#pragma once

#include "common/chess/move_request.hpp"

namespace chess::client {

/// The square that the side at the bottom sees where White would see this one. It is its own inverse.
constexpr Square seen_from(Color bottom, Square square) {
    return bottom == Color::white ? square
                                  : Square::at_index(board::square_count - 1 - static_cast<int>(square.index()));
}

/// A board on which the player can point at squares and pick pieces up.
class InteractiveBoard {
public:
    /// The piece that the player has picked up.
    struct Hand {
        Square square;
        bool dragging = false;
        bool held_before = false;  ///< Before this press of the button, so that a second click lets go.
    };

    virtual ~InteractiveBoard() = default;

    /// The position in which a move would be made.
    virtual Position present_position() const = 0;

    /// Whose pieces the player may move. Nothing for a spectator.
    virtual std::optional<Color> own_color() const = 0;

    /// What the player could do with the piece on that square.
    virtual std::vector<Move> moves_from(Square square) const = 0;

    /// One of those that the request names, whatever its promotion.
    std::optional<Move> find(const MoveRequest& request) const;

    /// Where the piece in hand can be put down.
    SquareSet targets() const;

    /// The side at the bottom of the screen.
    Color bottom() const { return bottom_; }
    void flip() { bottom_ = opposite(bottom_); }

    /// Puts that side at the bottom, and the cursor before its king.
    void face(Color side);

    Square cursor() const { return cursor_; }
    void set_cursor(Square square) { cursor_ = square; }

    /// The step is as the player sees the board. The cursor stops at the edges.
    void move_cursor(Step seen);

    const std::optional<Hand>& hand() const { return hand_; }
    void set_hand(std::optional<Hand> hand) { hand_ = hand; }

protected:
    InteractiveBoard() = default;
    InteractiveBoard(const InteractiveBoard&) = default;
    InteractiveBoard& operator=(const InteractiveBoard&) = default;

private:
    Color bottom_ = Color::white;
    Square cursor_;
    std::optional<Hand> hand_;
};

std::vector<Move> legal_moves_from(const Position& position, Square square);

}  // namespace chess::client
