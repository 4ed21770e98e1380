#pragma once

#include <optional>
#include <string>

#include "client/model/known_game.hpp"
#include "proto/notices.hpp"

namespace chess::client {

/// A game on the screen: the confirmed game, and what the player is doing over it.
class Table {
public:
    /// A move that has been sent, and is shown as played until the server answers.
    struct Pending {
        Move move;
        proto::Revision rev;
    };

    struct Absence {
        std::optional<Instant> claimable_from;
    };

    Table(KnownGame game, proto::PlayerId viewer);

    const KnownGame& game() const { return game_; }

    /// Returns false as `KnownGame::update` does. Keeps the cursor, and the selection while its piece is there.
    [[nodiscard]] bool update(const proto::State& state, Instant now);
    void pause(const std::optional<proto::ClockReading>& clock) { game_.pause(clock); }

    const ByColor<std::optional<Absence>>& absences() const { return absences_; }
    void set_absences(const std::vector<proto::Absence>& away, Instant now);

    /// Nothing for a spectator.
    std::optional<Color> own_color() const { return color_in(game_.state(), viewer_); }
    bool is_playing() const { return own_color() && game_.is_active(); }
    bool may_move() const { return is_playing() && own_color() == game_.state().turn && !pending_; }

    bool may_abort() const { return own_color() && !game_.is_finished() && game_.state().ply < 2; }
    bool may_offer_rematch() const;

    /// What the opponent is offering, if anything.
    std::optional<proto::OfferKind> offer_to_answer() const;

    /// The side at the bottom of the screen.
    Color bottom() const { return bottom_; }

    /// The confirmed position with the pending move, and the move that led to it.
    Position shown_position() const;
    std::optional<Move> shown_move() const;

    Square cursor() const { return cursor_; }

    /// The step is as the player sees the board. The cursor stops at the edges.
    void move_cursor(Step seen);

    const std::optional<Square>& selected() const { return selected_; }
    void select(std::optional<Square> square) { selected_ = square; }

    /// Where the selected piece can be put down.
    SquareSet targets() const;

    const std::optional<Pending>& pending() const { return pending_; }
    void set_pending(std::optional<Pending> pending) { pending_ = pending; }

private:
    KnownGame game_;
    proto::PlayerId viewer_;
    Color bottom_;
    Square cursor_;
    std::optional<Square> selected_;
    std::optional<Pending> pending_;
    ByColor<std::optional<Absence>> absences_;
};

}  // namespace chess::client
