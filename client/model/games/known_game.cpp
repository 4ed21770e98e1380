#include "client/model/games/known_game.hpp"

#include <algorithm>

#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/uci.hpp"
#include "common/variants/catalog.hpp"
#include "proto/lobby/decline_phrase.hpp"

namespace chess::client {

std::optional<Color> color_in(const proto::State& state, const proto::PlayerId& player) {
    return color_of(player, state.seats, state.turn);
}

std::optional<proto::OfferKind> offer_to(std::optional<Color> side, const proto::State& state) {
    std::optional<proto::OfferKind> kind;
    for (const proto::StandingOffer& offer : state.offers) {
        if (side == opposite(offer.by)) kind = std::max(kind, offer.kind);
    }
    return kind;
}

KnownGame::KnownGame(const Position& start, proto::State state, Instant now)
    : state_(std::move(state)),
      received_(now),
      game_(start),
      time_control_(state_.time_control),
      tournament_(state_.tournament) {}

Result<KnownGame, std::string> KnownGame::from(const proto::State& state, Instant now) {
    const auto variant = state.rules && state.rules->name == state.variant ? state.rules->to_variant()
                                                                           : variant_from(state.variant.str(), nullptr);
    if (!variant) return variant.error();
    if (const auto start = parse_fen(state.start_fen.value_or(""), **variant); start && state.moves) {
        KnownGame known(*start, state, now);
        if (std::ranges::all_of(*state.moves, [&](const std::string& uci) { return known.play(uci); })) return known;
    }
    // Without a history that can be followed, the position alone is still worth showing.
    const auto current = parse_fen(state.fen, **variant);
    if (!current) return current.error().message;
    return KnownGame(*current, state, now);
}

bool KnownGame::update(const proto::State& state, Instant now) {
    if (state.moves) {
        auto rebuilt = from(state, now);
        if (rebuilt) *this = std::move(*rebuilt);
        return rebuilt.ok();
    }
    if (state.rev < state_.rev) return true;
    const bool follows =
        state.fen == state_.fen || (state.ply - 1 == state_.ply && state.last_move && play(state.last_move->uci));
    if (!follows) return false;
    state_ = state;
    received_ = now;
    return true;
}

void KnownGame::pause(const std::optional<proto::ClockReading>& clock) {
    state_.clock = clock;
    state_.first_move_left.reset();
}

bool KnownGame::is_paused() const {
    return is_active() && state_.clock && state_.ply >= 2 && !running_clock();
}

std::optional<Millis> KnownGame::time_left(Color color, Instant now) const {
    if (!state_.clock) return std::nullopt;
    const Millis used = running_clock() == color ? elapsed(received_, now) : Millis::zero();
    return std::max(state_.clock->left[color] - used, Millis::zero());
}

std::optional<Instant> KnownGame::first_move_deadline() const {
    return state_.first_move_left ? std::optional(received_ + *state_.first_move_left) : std::nullopt;
}

std::optional<Millis> KnownGame::time_for_move(Instant now) const {
    if (!state_.move_left || !is_active()) return std::nullopt;
    return std::max(*state_.move_left - elapsed(received_, now), Millis::zero());
}

std::string KnownGame::name_of(Color color) const {
    const auto& seat = state_.seats[color];
    return seat ? text::printable(seat->name) : "";
}

std::string KnownGame::verdict() const {
    if (!is_finished()) return "";
    if (state_.declined) return proto::describe_decline(state_.decline_reason);
    if (tournament_ && state_.reason == Reason::aborted) return "A no-show, or settled by the organiser";
    if (!state_.reason) return "Game over: " + text::printable(state_.result);
    Outcome outcome{.reason = *state_.reason};
    for (const Color color : both_colors) {
        if (state_.result == result_of(win_for(color, Reason::resignation))) outcome.winner = color;
    }
    return describe(outcome, variant());
}

bool KnownGame::play(const std::string& uci) {
    const Position before = game_.position();
    const auto request = parse_uci(uci);
    if (!request) return false;
    // The server is the referee, and may let a game go on where `Game` would call a draw.
    const MoveResult move = resolve(before, *request);
    if (!move) return false;
    game_.play_unchecked(*move);
    sans_.push_back(to_san(before, *move));
    return true;
}

}  // namespace chess::client
