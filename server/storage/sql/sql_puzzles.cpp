#include "server/storage/sql/sql_puzzles.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "common/base/text.hpp"
#include "server/storage/sql/puzzle_columns.hpp"

namespace chess::server {
namespace {

/// The index is stored by these, so they never change.
constexpr int highest_band = 80;

int band_of(int rating) {
    return std::clamp(rating / PuzzleRepository::rating_step, 0, highest_band);
}

/// They point into the column.
std::set<std::string_view> indexed_themes(const std::string& column) {
    std::set<std::string_view> themes{""};
    for (const std::string_view theme : text::split(column)) themes.insert(theme);
    return themes;
}

std::optional<std::int64_t> first_number(Query&& query) {
    return query.next_row() ? std::optional(query.number(0)) : std::nullopt;
}

}  // namespace

void SqlPuzzles::add_puzzles(std::span<const Puzzle> batch) {
    Tallies tallies;
    for (const Puzzle& puzzle : batch) add(puzzle, tallies);
    for (const auto& [name, tally] : tallies)
        sql_.run("UPDATE puzzle_themes SET puzzles = puzzles + ? WHERE number = ?", tally.gained, tally.theme);
}

void SqlPuzzles::add(const Puzzle& puzzle, Tallies& tallies) {
    if (puzzle.variant != Variant::standard.name())
        throw std::invalid_argument("only puzzles of standard chess can be imported");

    std::optional<std::int64_t> number;
    if (Query old = sql_.query("SELECT id, fen, moves, rating, themes, number FROM puzzles WHERE id = ?", puzzle.id);
        old.next_row()) {
        if (puzzle_at(old) == puzzle) return;
        number = old.number(5);
        const std::string old_themes = old.text(4);
        for (const std::string_view theme : indexed_themes(old_themes)) {
            Tally& tally = tally_of(theme, tallies);
            --tally.gained;
            sql_.run("DELETE FROM puzzle_index WHERE theme = ? AND band = ? AND puzzle = ?", tally.theme,
                     band_of(old.integer(3)), number);
        }
    }

    const std::string themes = word_column(puzzle.themes);
    sql_.run("REPLACE INTO puzzles (number, id, fen, moves, rating, themes) VALUES (?, ?, ?, ?, ?, ?)", number,
             puzzle.id, puzzle.fen, word_column(puzzle.moves), puzzle.rating, themes);
    number = first_number(sql_.query("SELECT last_insert_rowid()"));
    for (const std::string_view theme : indexed_themes(themes)) {
        Tally& tally = tally_of(theme, tallies);
        ++tally.gained;
        sql_.run("INSERT INTO puzzle_index VALUES (?, ?, ?)", tally.theme, band_of(puzzle.rating), number);
    }
}

SqlPuzzles::Tally& SqlPuzzles::tally_of(std::string_view theme, Tallies& tallies) {
    if (const auto known = tallies.find(theme); known != tallies.end()) return known->second;
    sql_.run("INSERT OR IGNORE INTO puzzle_themes (name) VALUES (?)", theme);
    const auto number = first_number(sql_.query("SELECT number FROM puzzle_themes WHERE name = ?", theme));
    return tallies[std::string(theme)] = {.theme = number.value_or(0)};
}

std::optional<Puzzle> SqlPuzzles::nearest(const Wanted& wanted) {
    const auto theme = first_number(
        sql_.query("SELECT number FROM puzzle_themes WHERE name = ? AND puzzles > 0", wanted.theme.value_or("")));
    if (!theme) return std::nullopt;

    const std::int64_t from = 1 + std::int64_t{wanted.luck} % std::max(count(), 1);
    const int own = band_of(wanted.rating);
    for (int distance = 0; distance <= highest_band; ++distance) {
        for (const int band : std::set{own - distance, own + distance}) {
            if (auto found = in_band(*theme, band, from, wanted.unseen_by)) return found;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> SqlPuzzles::in_band(std::int64_t theme, int band, std::int64_t from,
                                          const std::optional<PlayerId>& unseen_by) {
    const Sql::Literal onward =
        "SELECT id, fen, moves, rating, themes FROM puzzle_index CROSS JOIN puzzles ON number = puzzle "
        "WHERE theme = ? AND band = ? AND puzzle >= ? "
        "AND NOT EXISTS (SELECT 1 FROM seen_puzzles AS seen WHERE player = ? AND seen.id = puzzles.id) "
        "ORDER BY puzzle LIMIT 1";
    for (const std::int64_t start : {from, std::int64_t{0}}) {
        if (Query row = sql_.query(onward, theme, band, start, unseen_by); row.next_row()) return puzzle_at(row);
    }
    return std::nullopt;
}

int SqlPuzzles::count() {
    return static_cast<int>(first_number(sql_.query("SELECT puzzles FROM puzzle_themes WHERE name = ''")).value_or(0));
}

std::vector<proto::ThemeCount> SqlPuzzles::themes(int most) {
    std::vector<proto::ThemeCount> counts;
    Query row = sql_.query(
        "SELECT name, puzzles FROM puzzle_themes WHERE name != '' AND puzzles > 0 ORDER BY puzzles DESC, name LIMIT ?",
        most);
    while (row.next_row()) counts.push_back({.theme = row.text(0), .puzzles = row.integer(1)});
    return counts;
}

}  // namespace chess::server
