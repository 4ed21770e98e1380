#include "server/doors/lichess/shapes/game_lines.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/domain/match/deadlines.hpp"

namespace chess::server::lichess {

std::optional<Millis> time_left_for(Color color, const proto::State& game) {
    if (game.clock) return game.clock->left[color];
    if (!game.days) return std::nullopt;
    if (color == game.turn && game.move_left) return game.move_left;
    return std::chrono::days(*game.days);
}

GameStateJson GameStateJson::of(const proto::State& game) {
    GameStateJson shape{.status = StatusJson::of(game).name, .winner = winner_of(game)};
    if (game.moves) shape.moves = fmt::format("{}", fmt::join(*game.moves, " "));
    for (const Color color : both_colors) {
        shape.time[color] = time_left_for(color, game).value_or(endless_time);
        if (game.time_control && !game.berserk[color]) shape.increment[color] = game.time_control->increment;
    }
    for (const auto& [kind, by] : game.offers) {
        if (kind == OfferKind::draw) shape.offers_draw[by] = true;
        if (kind == OfferKind::takeback) shape.asks_takeback[by] = true;
    }
    if (const auto& left = game.first_move_left) {
        const Millis allowed = std::max<Millis>(*left, first_move_limit);  // A tournament may allow longer.
        shape.expiration = {.idle = allowed - *left, .allowed = allowed};
    }
    return shape;
}

GameFullJson GameFullJson::of(const proto::State& game) {
    const proto::Seek kind = kind_of(game);
    const auto fen = initial_fen_of(game);
    GameFullJson shape{.id = game.game,
                       .variant = variant_json(game.variant, fen.has_value()),
                       .speed = speed_key(kind),
                       .perf = PerfJson::of(kind),
                       .rated = game.rated,
                       .created_at = game.opened_at.value_or(WallTime()),
                       .initial_fen = fen.value_or("startpos"),
                       .state = GameStateJson::of(game),
                       .days = game.days};
    if (game.time_control) shape.clock = ClockJson{*game.time_control};
    if (game.tournament) shape.tournament = game.tournament->tournament.str();
    for (const Color color : both_colors)
        shape.players[color] = PlayerJson::of(game.seats[color].value_or(PlayerInfo()));
    return shape;
}

OpponentGoneJson OpponentGoneJson::of(const proto::Presence& presence, Color opponent) {
    const auto absence = std::ranges::find(presence.away, opponent, &proto::Absence::color);
    if (absence == presence.away.end()) return {};
    OpponentGoneJson shape{.gone = true};
    if (const auto& wait = absence->claim_in)
        shape.claim_in_seconds = std::chrono::ceil<std::chrono::seconds>(*wait).count();
    return shape;
}

}  // namespace chess::server::lichess
