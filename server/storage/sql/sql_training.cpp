#include "server/storage/sql/sql_training.hpp"

#include "server/storage/sql/puzzle_columns.hpp"

namespace chess::server {

PlayerRating SqlTraining::rating_of(const PlayerId& player) {
    Query row = sql_.query("SELECT rating, deviation, volatility, last_try, tries FROM puzzle_ratings WHERE player = ?",
                           player);
    if (!row.next_row()) return {};
    return {{.value = row.real(0), .deviation = row.real(1), .volatility = row.real(2)}, row.time(3), row.integer(4)};
}

void SqlTraining::set_rating(const PlayerId& player, const PlayerRating& rating) {
    const Rating& last = rating.last_rating();
    sql_.run(
        "INSERT INTO puzzle_ratings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (player) "
        "DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility, "
        "last_try = excluded.last_try, tries = excluded.tries",
        player, last.value, last.deviation, last.volatility, rating.last_game(), rating.games());
}

std::vector<TrainingRepository::Entry> SqlTraining::schedule_of(const PlayerId& player) {
    std::vector<Entry> entries;
    Query row = sql_.query("SELECT id, variant, due FROM kept_puzzles WHERE player = ? ORDER BY due, id", player);
    while (row.next_row())
        entries.push_back({.id = row.text(0), .variant = VariantName(row.text(1)), .due = row.time(2)});
    return entries;
}

std::optional<KeptPuzzle> SqlTraining::kept(const PlayerId& player, const std::string& id) {
    Query row = sql_.query(
        "SELECT id, fen, moves, rating, themes, variant, origin, game, clean_solves, due FROM kept_puzzles "
        "WHERE player = ? AND id = ?",
        player, id);
    if (!row.next_row()) return std::nullopt;

    KeptPuzzle found{.puzzle = puzzle_at(row),
                     .origin = from_name<proto::PuzzleOrigin>(row.text(6)).value_or(proto::PuzzleOrigin::imported),
                     .clean_solves = row.integer(8),
                     .due = row.time(9)};
    found.puzzle.variant = row.text(5);
    if (!row.is_null(7)) found.game = GameCode(row.text(7));
    return found;
}

void SqlTraining::keep(const PlayerId& player, const KeptPuzzle& kept) {
    const Puzzle& puzzle = kept.puzzle;
    sql_.run(
        "DELETE FROM kept_puzzles WHERE player = ?1 AND id IN "
        "(SELECT id FROM kept_puzzles WHERE player = ?1 AND id != ?2 "
        "ORDER BY clean_solves, due DESC, id LIMIT 1000000 OFFSET ?3)",
        player, puzzle.id, most_kept - 1);
    retire(player, puzzle.id);
    sql_.run("INSERT INTO kept_puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", player, puzzle.id, puzzle.fen,
             word_column(puzzle.moves), puzzle.rating, word_column(puzzle.themes), puzzle.variant, name_of(kept.origin),
             kept.game, kept.clean_solves, kept.due);
}

void SqlTraining::retire(const PlayerId& player, const std::string& id) {
    sql_.run("DELETE FROM kept_puzzles WHERE player = ? AND id = ?", player, id);
}

bool SqlTraining::has_seen(const PlayerId& player, const std::string& id) {
    return sql_.query("SELECT 1 FROM seen_puzzles WHERE player = ? AND id = ?", player, id).next_row();
}

bool SqlTraining::mark_seen(const PlayerId& player, const std::string& id) {
    if (has_seen(player, id)) return false;
    sql_.run(
        "INSERT INTO seen_puzzles VALUES (?1, ?2, 1 + coalesce((SELECT max(place) FROM seen_puzzles WHERE player = "
        "?1), 0))",
        player, id);
    sql_.run(
        "DELETE FROM seen_puzzles WHERE player = ?1 AND place <= (SELECT max(place) FROM seen_puzzles WHERE player = "
        "?1) - ?2",
        player, most_seen);
    return true;
}

void SqlTraining::drop_all_of(const PlayerId& player) {
    sql_.run("DELETE FROM puzzle_ratings WHERE player = ?", player);
    sql_.run("DELETE FROM kept_puzzles WHERE player = ?", player);
    sql_.run("DELETE FROM seen_puzzles WHERE player = ?", player);
}

}  // namespace chess::server
