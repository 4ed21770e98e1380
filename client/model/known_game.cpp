#include "client/model/known_game.hpp"

#include <algorithm>

#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

KnownGame::KnownGame(const Position& start, proto::State state)
    : state_(std::move(state)), game_(start), time_control_(state_.time_control) {}

std::optional<KnownGame> KnownGame::from(const proto::State& state) {
    if (const auto start = parse_fen(state.start_fen.value_or(""), state.variant); start && state.moves) {
        KnownGame known(*start, state);
        if (std::ranges::all_of(*state.moves, [&](const std::string& uci) { return known.play(uci); })) return known;
    }
    // Without a history that can be followed, the position alone is still worth showing.
    const auto current = parse_fen(state.fen, state.variant);
    return current ? std::optional(KnownGame(*current, state)) : std::nullopt;
}

bool KnownGame::update(const proto::State& state) {
    if (state.moves) {
        auto rebuilt = from(state);
        if (rebuilt) *this = std::move(*rebuilt);
        return rebuilt.has_value();
    }
    if (state.rev < state_.rev) return true;
    const bool follows =
        state.fen == state_.fen || (state.ply - 1 == state_.ply && state.last_move && play(state.last_move->uci));
    if (follows) state_ = state;
    return follows;
}

std::optional<Color> KnownGame::color_of(const proto::PlayerId& player) const {
    for (const Color color : {state_.turn, opposite(state_.turn)}) {
        if (const auto& seat = state_.seats[color]; seat && seat->id == player) return color;
    }
    return std::nullopt;
}

std::string KnownGame::name_of(Color color) const {
    const auto& seat = state_.seats[color];
    return seat ? text::printable(seat->name) : "";
}

std::string KnownGame::verdict() const {
    if (!is_finished()) return "";
    if (!state_.reason) return "Game over: " + text::printable(state_.result);
    Outcome outcome{.reason = *state_.reason};
    for (const Color color : both_colors) {
        if (state_.result == result_of(win_for(color, Reason::resignation))) outcome.winner = color;
    }
    return describe(outcome);
}

bool KnownGame::play(const std::string& uci) {
    const Position before = game_.position();
    const auto request = parse_uci(uci);
    if (!request) return false;
    const MoveResult move = game_.play(*request);
    if (move) sans_.push_back(to_san(before, *move));
    return move.ok();
}

}  // namespace chess::client
