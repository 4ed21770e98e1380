#pragma once

#include "client/model/games/origin.hpp"

namespace chess::client {

/// The square that the side at the bottom sees where White would see this one. It is its own inverse.
constexpr Square seen_from(Color bottom, Square square) {
    return bottom == Color::white ? square
                                  : Square::at_index(board::square_count - 1 - static_cast<int>(square.index()));
}

/// A board on which the player can point at squares, or into their pocket, and pick pieces up.
class InteractiveBoard {
public:
    /// The piece that the player has picked up.
    struct Hand {
        Origin origin;
        bool dragging = false;
        bool held_before = false;  ///< Before this press of the button, so that a second click lets go.
    };

    virtual ~InteractiveBoard() = default;

    /// The position in which a move would be made.
    virtual Position present_position() const = 0;

    /// Whose pieces the player may move. Nothing for a spectator.
    virtual std::optional<Color> own_color() const = 0;

    /// What the player could do with the piece there.
    virtual std::vector<Move> moves_from(const Origin& origin) const = 0;

    /// What stands on the square, or is in the player's own pocket. Null if nothing does.
    const Piece* piece_at(const Origin& origin) const;

    /// One of those that the request names, whatever its promotion.
    std::optional<Move> find(const MoveRequest& request) const;

    /// Where the piece in hand can be put down.
    SquareSet targets() const;

    /// The side at the bottom of the screen.
    Color bottom() const { return bottom_; }
    void flip() { bottom_ = opposite(bottom_); }

    /// Puts that side at the bottom, and the cursor before its king.
    void face(Color side);

    /// While the cursor is in the pocket, this is the square to which it will return.
    Square cursor() const { return cursor_; }
    Origin pointed_at() const { return slot_ ? Origin(*slot_) : Origin(cursor_); }
    void set_cursor(const Origin& place);

    /// The step is as the player sees the board. The cursor stops at the edges, but to the right lies any pocket.
    void move_cursor(Step seen);

    const std::optional<Hand>& hand() const { return hand_; }
    void set_hand(std::optional<Hand> hand) { hand_ = hand; }

protected:
    InteractiveBoard() = default;
    InteractiveBoard(const InteractiveBoard&) = default;
    InteractiveBoard& operator=(const InteractiveBoard&) = default;

private:
    void move_in_pocket(Step seen, Kind from);
    void enter_pocket();

    Color bottom_ = Color::white;
    Square cursor_;
    std::optional<Kind> slot_;  ///< Set while the cursor is in the pocket.
    std::optional<Hand> hand_;
};

}  // namespace chess::client
