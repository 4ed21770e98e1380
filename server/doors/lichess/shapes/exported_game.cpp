#include "server/doors/lichess/shapes/exported_game.hpp"

#include <fmt/format.h>

namespace chess::server::lichess {
namespace {

ExportedPlayersJson exported_players(const proto::GameRecord& record) {
    ExportedPlayersJson players;
    for (const Color color : both_colors) {
        const PlayerInfo player = record.state.seats[color].value_or(PlayerInfo());
        const PlayerJson shown = PlayerJson::of(player);
        players.sides[color] = {.user = {.id = shown.id, .name = shown.name, .title = shown.title},
                                .rating = rating_or_default(player),
                                .ai_level = shown.ai_level};
    }
    for (const proto::RatingChange& change : record.changes)
        players.sides[change.color].rating_diff = change.after - change.before;
    return players;
}

}  // namespace

std::string exported_pgn(const proto::GameRecord& record, const ExportParts& parts) {
    constexpr std::string_view blank_line = "\n\n";  // No tag can hold one.
    const std::size_t moves_at = record.pgn.find(blank_line) + blank_line.size();
    const std::string tags = parts.tags ? record.pgn.substr(0, moves_at) : "";
    return tags + (parts.moves ? record.pgn.substr(moves_at) : record.state.result + std::string(blank_line));
}

ExportedGameJson ExportedGameJson::of(const proto::GameRecord& record, const ExportParts& parts) {
    using std::chrono::seconds;
    const proto::State& game = record.state;
    const proto::Seek kind = kind_of(game);
    const auto fen = initial_fen_of(game);
    ExportedGameJson shape{.id = game.game,
                           .rated = game.rated,
                           .variant = variant_json(game.variant, fen.has_value()).key,
                           .speed = speed_key(kind),
                           .perf = PerfJson::of(kind).key,
                           .created_at = game.opened_at.value_or(WallTime()),
                           .last_move_at = record.changed_at,
                           .status = StatusJson::of(game).name,
                           .source = source_of(game),
                           .players = exported_players(record),
                           .initial_fen = fen,
                           .winner = winner_of(game),
                           .days = game.days};
    if (game.opening) shape.opening = OpeningJson{*game.opening, record.opening_ply};
    if (parts.moves) shape.moves = fmt::format("{}", fmt::join(record.san, " "));
    if (parts.pgn_in_json) shape.pgn = exported_pgn(record, parts);
    if (parts.last_fen) shape.last_fen = game.fen;
    if (!kind.clock) return shape;
    shape.clock = ExportedClockJson{std::chrono::round<seconds>(kind.clock->initial).count(),
                                    std::chrono::round<seconds>(kind.clock->increment).count()};
    if (!parts.clocks) return shape;
    auto& clocks = shape.clocks.emplace();
    for (const Millis left : record.clocks) clocks.push_back(left / Millis(10));
    return shape;
}

}  // namespace chess::server::lichess
