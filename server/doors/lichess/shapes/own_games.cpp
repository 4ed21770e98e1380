#include "server/doors/lichess/shapes/own_games.hpp"

#include "server/doors/lichess/shapes/game_lines.hpp"

namespace chess::server::lichess {
namespace {

OpponentJson opponent_json(const PlayerInfo& player) {
    if (const auto level = ai_level_of(player)) return {.username = player.name, .ai_level = level};
    return {.id = user_id_of(player), .username = player.name, .rating = rating_or_default(player).value};
}

std::int64_t whole_seconds_of(Millis time) {
    return std::chrono::floor<std::chrono::seconds>(time).count();
}

}  // namespace

OwnGameJson OwnGameJson::in_event(const proto::State& game, const PlayerId& player,
                                  const std::vector<proto::RatingChange>& changes) {
    const proto::Seek kind = kind_of(game);
    const Color color = proto::color_of(player, game.seats, game.turn).value_or(Color::white);
    OwnGameJson shape{.id = game.game,
                      .fen = game.fen,
                      .color = color,
                      .last_move = game.last_move ? game.last_move->uci : "",
                      .source = source_of(game),
                      .status = StatusJson::of(game),
                      .variant = variant_json(game.variant, initial_fen_of(game).has_value()),
                      .speed = speed_key(kind),
                      .perf = PerfJson::of(kind).key,
                      .rated = game.rated,
                      .has_moved = game.ply > (color == game.turn ? 1 : 0),
                      .opponent = opponent_json(game.seats[opposite(color)].value_or(PlayerInfo())),
                      .is_my_turn = game.status == Status::active && color == game.turn,
                      .winner = winner_of(game),
                      .rating = PlayerJson::of(game.seats[color].value_or(PlayerInfo())).rating};
    if (const auto left = time_left_for(color, game)) shape.seconds_left = whole_seconds_of(*left);
    if (game.tournament) shape.tournament = game.tournament->tournament.str();
    for (const proto::RatingChange& change : changes)
        (change.color == color ? shape.rating_diff : shape.opponent.rating_diff) = change.after - change.before;
    return shape;
}

OwnGameJson OwnGameJson::in_list(const proto::State& game, const PlayerId& player) {
    OwnGameJson shape = in_event(game, player);
    shape.status.reset();
    if (!shape.seconds_left) shape.seconds_left = whole_seconds_of(endless_time);
    if (!shape.opponent.id) shape.opponent.id = text::folded(shape.opponent.username);
    return shape;
}

NewGameJson NewGameJson::of(const proto::State& game, const PlayerId& player) {
    return {.game = OwnGameJson::in_event(game, player),
            .turns = game.ply,
            .created_at = game.opened_at.value_or(WallTime()),
            .to_move = game.turn};
}

}  // namespace chess::server::lichess
