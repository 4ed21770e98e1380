#include "server/storage/sql/sql_puzzles.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>
#include <unordered_map>

#include "server/storage/sql/puzzle_columns.hpp"

namespace chess::server {
namespace {

/// The index is stored by these, so they never change.
constexpr int highest_band = 80;

int band_of(int rating) {
    return std::clamp(rating / PuzzleRepository::rating_step, 0, highest_band);
}

/// They point into the puzzle.
std::set<std::string_view> indexed_themes(const Puzzle& puzzle) {
    std::set<std::string_view> themes(puzzle.themes.begin(), puzzle.themes.end());
    themes.emplace();
    return themes;
}

std::optional<std::int64_t> first_number(Query&& query) {
    return query.next_row() ? std::optional(query.number(0)) : std::nullopt;
}

}  // namespace

void SqlPuzzles::add_puzzles(std::span<const Puzzle> batch) {
    std::vector<Row> rows = rows_for(batch);
    Tallies tallies;
    remove_older(rows, tallies);

    std::int64_t last = first_number(sql_.query("SELECT max(number) FROM puzzles")).value_or(0);
    for (const Row& row : rows) last = std::max(last, row.number);
    for (Row& row : rows) {
        if (row.number == 0) row.number = ++last;
    }
    sql_.for_list(
        {"INSERT INTO puzzles (number, id, fen, moves, rating, themes) VALUES ", "(?, ?, ?, ?, ?, ?)", ""}, rows,
        [](Query& query, const Row& row) {
            const Puzzle& puzzle = *row.puzzle;
            query.add(row.number, puzzle.id, puzzle.fen, word_column(puzzle.moves), puzzle.rating,
                      word_column(puzzle.themes));
        },
        std::mem_fn(&Query::run));
    add_to_index(rows, tallies);

    for (const auto& [name, tally] : tallies)
        sql_.run("UPDATE puzzle_themes SET puzzles = puzzles + ? WHERE number = ?", tally.gained, tally.theme);
}

std::vector<SqlPuzzles::Row> SqlPuzzles::rows_for(std::span<const Puzzle> batch) {
    std::vector<Row> rows;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const Puzzle& puzzle : batch) {
        if (puzzle.variant != Variant::standard.name())
            throw std::invalid_argument("only puzzles of standard chess can be imported");
        const auto [place, is_new] = places.emplace(puzzle.id, rows.size());
        if (is_new) rows.emplace_back();
        rows[place->second].puzzle = &puzzle;
    }
    return rows;
}

void SqlPuzzles::remove_older(std::vector<Row>& rows, Tallies& tallies) {
    std::unordered_map<std::string, std::pair<Puzzle, std::int64_t>> stored;
    sql_.for_list(
        {"SELECT id, fen, moves, rating, themes, number FROM puzzles WHERE id IN (", "?", ")"}, rows,
        [](Query& query, const Row& row) { query.add(row.puzzle->id); },
        [&](Query& found) {
            while (found.next_row()) stored[found.text(0)] = {puzzle_at(found), found.number(5)};
        });
    std::erase_if(rows, [&](const Row& row) {
        const auto same_id = stored.find(row.puzzle->id);
        return same_id != stored.end() && same_id->second.first == *row.puzzle;
    });

    for (Row& row : rows) {
        const auto same_id = stored.find(row.puzzle->id);
        if (same_id == stored.end()) continue;
        const auto& [old, number] = same_id->second;
        row.number = number;
        sql_.run("DELETE FROM puzzles WHERE number = ?", number);
        for (const std::string_view theme : indexed_themes(old)) {
            Tally& tally = tally_of(theme, tallies);
            --tally.gained;
            sql_.run("DELETE FROM puzzle_index WHERE theme = ? AND band = ? AND puzzle = ?", tally.theme,
                     band_of(old.rating), number);
        }
    }
}

/// In the index's own order, so that each of its pages is written once.
void SqlPuzzles::add_to_index(const std::vector<Row>& rows, Tallies& tallies) {
    using Entry = std::array<std::int64_t, 3>;
    std::vector<Entry> entries;
    for (const Row& row : rows) {
        for (const std::string_view theme : indexed_themes(*row.puzzle)) {
            Tally& tally = tally_of(theme, tallies);
            ++tally.gained;
            entries.push_back({tally.theme, band_of(row.puzzle->rating), row.number});
        }
    }
    std::ranges::sort(entries);
    sql_.for_list(
        {"INSERT INTO puzzle_index (theme, band, puzzle) VALUES ", "(?, ?, ?)", ""}, entries,
        [](Query& query, const Entry& entry) { query.add(entry[0], entry[1], entry[2]); }, std::mem_fn(&Query::run));
}

SqlPuzzles::Tally& SqlPuzzles::tally_of(std::string_view theme, Tallies& tallies) {
    if (const auto known = tallies.find(theme); known != tallies.end()) return known->second;
    auto number = first_number(sql_.query("SELECT number FROM puzzle_themes WHERE name = ?", theme));
    if (!number)
        number = first_number(sql_.query("INSERT INTO puzzle_themes (name) VALUES (?) RETURNING number", theme));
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
        "SELECT id, fen, moves, rating, themes FROM puzzle_index CROSS JOIN puzzles "
        "WHERE number = puzzle AND theme = ? AND band = ? AND puzzle >= ? "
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
