#pragma once

#include <map>

#include "server/service/ports/learning_records.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// Imported puzzles in SQL. `puzzle_index` lists each under its band of ratings, once for each of its themes and once
/// for the theme with no name, which all have. Bands keep an import's writes to few pages, where ratings would not.
class SqlPuzzles final : public PuzzleRepository {
public:
    explicit SqlPuzzles(Sql& sql) : sql_(sql) {}

    void add_puzzles(std::span<const Puzzle> batch) override;
    std::optional<Puzzle> nearest(const Wanted& wanted) override;
    int count() override;
    std::vector<proto::ThemeCount> themes(int most) override;

private:
    /// A theme that a batch touches.
    struct Tally {
        std::int64_t theme = 0;
        int gained = 0;
    };
    using Tallies = std::map<std::string, Tally, std::less<>>;

    /// A puzzle to be stored, and its number once it has one.
    struct Row {
        const Puzzle* puzzle = nullptr;
        std::int64_t number = 0;
    };

    /// One for each id, with the last puzzle that has it.
    static std::vector<Row> rows_for(std::span<const Puzzle> batch);

    /// Drops the rows that are stored as they are. A row that differs takes over the number of the one that it removes.
    void remove_older(std::vector<Row>& rows, Tallies& tallies);
    void add_to_index(const std::vector<Row>& rows, Tallies& tallies);
    Tally& tally_of(std::string_view theme, Tallies& tallies);

    /// The first in the band from that number on, or else the first of all.
    std::optional<Puzzle> in_band(std::int64_t theme, int band, std::int64_t from,
                                  const std::optional<PlayerId>& unseen_by);

    Sql& sql_;
};

}  // namespace chess::server
