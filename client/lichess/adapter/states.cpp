#include "client/lichess/adapter/states.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "common/chess/legality.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "common/variants/catalog.hpp"

namespace chess::client::lichess {
namespace {

/// Nothing for an ending that we have no word for, such as one for cheating.
std::optional<Reason> reason_in(const Progress& progress) {
    using Row = std::pair<std::string_view, Reason>;
    constexpr std::array<Row, 9> reasons{{{"aborted", Reason::aborted},
                                          {"mate", Reason::checkmate},
                                          {"resign", Reason::resignation},
                                          {"stalemate", Reason::stalemate},
                                          {"timeout", Reason::abandonment},
                                          {"draw", Reason::agreement},
                                          {"outoftime", Reason::timeout},
                                          {"insufficientMaterialClaim", Reason::insufficient_material},
                                          {"variantEnd", Reason::variant_end}}};
    if (progress.status == "noStart") return progress.winner ? Reason::abandonment : Reason::aborted;
    const auto* const known = std::ranges::find(reasons, std::string_view(progress.status), &Row::first);
    return known != reasons.end() ? std::optional(known->second) : std::nullopt;
}

std::string result_in(const Progress& progress) {
    const Reason without_reason = progress.winner ? Reason::resignation : Reason::aborted;
    return std::string(result_of(Outcome{progress.winner, reason_in(progress).value_or(without_reason)}));
}

Result<Position, std::string> start_of(const proto::VariantName& name, const std::optional<std::string>& fen) {
    const auto variant = variant_from(name.str(), nullptr);
    if (!variant) return variant.error();
    if (!fen) return (*variant)->start();
    const auto position = parse_fen(*fen, **variant);
    if (!position) return position.error().message;
    return *position;
}

void add_clocks(proto::State& state, const Progress& progress, Millis age) {
    const auto aged = [age](Millis left) { return std::max(left - age, Millis::zero()); };
    const bool is_active = state.status == proto::Status::active;
    if (!progress.left) return;
    if (state.days && is_active) state.move_left = aged((*progress.left)[state.turn]);
    if (!state.time_control) return;
    proto::ClockReading clock{.left = *progress.left};
    // Clocks start once both sides have moved.
    if (is_active && state.ply >= 2) {
        clock.running = state.turn;
        clock.left[state.turn] = aged(clock.left[state.turn]);
    } else if (is_active && progress.first_move_left) {
        state.first_move_left = aged(*progress.first_move_left);
    }
    state.clock = clock;
}

}  // namespace

Result<Game, std::string> replay_of(const FullGame& game) {
    const auto start = start_of(game.kind.variant, game.start_fen);
    if (!start) return start.error();
    Game replay(*start);
    for (const std::string_view word : text::split(game.progress.moves)) {
        const auto request = parse_uci(word);
        const MoveResult move = request ? resolve(replay.position(), *request) : read_move(replay.position(), word);
        if (!move) return fmt::format("Its move {} cannot be played. {}", text::quoted(word), move.error().message);
        replay.play_unchecked(*move);
    }
    return replay;
}

proto::Revision revision_of(const Progress& progress) {
    return static_cast<proto::Revision>(std::hash<std::string>()(progress.moves) >> 2U) + 1;
}

proto::State state_of(const FullGame& game, const Game& replay, Millis age) {
    const Position& position = replay.position();
    std::vector<std::string> moves;
    moves.reserve(replay.history().size());
    for (const MoveCommand& played : replay.history()) moves.push_back(to_uci(played.move(), position.variant()));
    proto::State state{.game = code_of(game.id),
                       .rev = revision_of(game.progress),
                       .status = game.progress.is_over() ? proto::Status::finished : proto::Status::active,
                       .variant = game.kind.variant,
                       .seats = {game.players.white, game.players.black},
                       .fen = to_fen(position),
                       .ply = replay.ply(),
                       .turn = position.turn(),
                       .check = in_check(position),
                       .rated = game.kind.rated,
                       .days = game.kind.days,
                       .start_fen = to_fen(replay.position_at(0)),
                       .moves = std::move(moves),
                       .time_control = game.kind.clock};
    add_clocks(state, game.progress, age);
    if (!game.progress.is_over()) {
        state.offers = game.progress.offers;
        return state;
    }
    state.result = result_in(game.progress);
    state.reason = reason_in(game.progress);
    // A site has one word for all draws, and the board may show which kind this was.
    if (const auto& seen = replay.outcome(); state.reason == Reason::agreement && seen && !seen->winner)
        state.reason = seen->reason;
    return state;
}

proto::State state_of(const ListedGame& game, const proto::PlayerInfo& me, proto::Status status) {
    proto::State state{.game = code_of(game.id),
                       .status = status,
                       .variant = game.variant,
                       .fen = game.fen,
                       .turn = game.is_my_turn ? game.color : opposite(game.color)};
    state.seats[game.color] = me;
    state.seats[opposite(game.color)] = game.opponent;
    if (!game.is_slow) {
        state.clock = proto::ClockReading();
    } else if (game.left) {
        // A list does not say how many days a move has, and shows only what is left of them.
        const auto days = static_cast<int>(std::chrono::ceil<std::chrono::days>(*game.left).count());
        state.days = std::clamp(days, 1, proto::most_days_a_move);
        if (game.is_my_turn) state.move_left = game.left;
    }
    return state;
}

proto::State state_of(const Challenge& challenge) {
    const auto start = start_of(challenge.kind.variant, std::nullopt);
    const std::string fen = start ? to_fen(*start) : "";
    proto::State state{.game = code_of(challenge.id),
                       .rev = 1,
                       .variant = challenge.kind.variant,
                       .fen = fen,
                       .rated = challenge.kind.rated,
                       .challenged = challenge.to,
                       .days = challenge.kind.days,
                       .start_fen = fen,
                       .moves = std::vector<std::string>(),
                       .time_control = challenge.kind.clock};
    state.seats[challenge.color] = challenge.from;
    if (const auto& clock = challenge.kind.clock) state.clock = proto::ClockReading{{clock->initial, clock->initial}};
    return state;
}

proto::GameSummary summary_of(const ExportedGame& exported) {
    const FullGame& game = exported.game;
    return {.game = code_of(game.id),
            .finished_at = exported.last_move_at,
            .players = game.players,
            .variant = game.kind.variant,
            .clock = game.kind.clock,
            .rated = game.kind.rated,
            .result = result_in(game.progress),
            .reason = reason_in(game.progress),
            .changes = exported.changes,
            .days = game.kind.days};
}

}  // namespace chess::client::lichess
