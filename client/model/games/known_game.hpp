#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/chess/game.hpp"
#include "proto/game/state.hpp"
#include "proto/messages.hpp"

namespace chess::client {

/// The player's colour; for one who holds both seats, the side to move.
std::optional<Color> color_in(const proto::State& state, const proto::PlayerId& player);

/// What that side's opponent is offering, if anything. Of two offers it is the takeback, so that a draw offered a
/// moment later cannot catch the answer.
std::optional<proto::OfferKind> offer_to(std::optional<Color> side, const proto::State& state);

/// A game as the server has confirmed it, with the history that its states add up to.
class KnownGame {
public:
    /// The error is a sentence: the variant is not one that this client plays, or the position cannot be read.
    static Result<KnownGame, std::string> from(const proto::State& state, Instant now);

    /// Takes the next state. Returns false, and changes nothing, if it does not follow from what is known; a full
    /// state is then needed.
    [[nodiscard]] bool update(const proto::State& state, Instant now);

    /// The server has stopped the clocks, until its next state.
    void pause(const std::optional<proto::ClockReading>& clock);
    bool is_paused() const;

    /// Counted down from the last state. Nothing in an untimed game.
    std::optional<Millis> time_left(Color color, Instant now) const;
    std::optional<Color> running_clock() const { return state_.clock ? state_.clock->running : std::nullopt; }
    std::optional<Instant> first_move_deadline() const;

    /// What the side to move has left of a correspondence game's days.
    std::optional<Millis> time_for_move(Instant now) const;
    bool is_correspondence() const { return state_.days.has_value(); }

    const proto::State& state() const { return state_; }
    const proto::GameCode& code() const { return state_.game; }
    const Game& game() const { return game_; }
    const Variant& variant() const { return game_.position().variant(); }
    const std::vector<std::string>& sans() const { return sans_; }
    const std::optional<proto::TimeControl>& time_control() const { return time_control_; }
    const std::optional<proto::TournamentGame>& tournament() const { return tournament_; }
    proto::Seek kind() const {
        return {.clock = time_control_, .variant = state_.variant, .rated = state_.rated, .days = state_.days};
    }
    bool is_active() const { return state_.status == proto::Status::active; }
    bool is_finished() const { return state_.status == proto::Status::finished; }

    /// Empty while the seat is free.
    std::string name_of(Color color) const;

    /// Such as "White wins by checkmate". Empty while the game goes on.
    std::string verdict() const;

private:
    KnownGame(const Position& start, proto::State state, Instant now);

    bool play(const std::string& uci);

    proto::State state_;
    Instant received_;
    Game game_;
    std::vector<std::string> sans_;
    std::optional<proto::TimeControl> time_control_;
    std::optional<proto::TournamentGame> tournament_;
};

}  // namespace chess::client
