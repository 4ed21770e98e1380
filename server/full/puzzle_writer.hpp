#pragma once

#include <filesystem>
#include <span>

#include "common/puzzles/puzzle.hpp"
#include "server/storage/sql/sql_puzzles.hpp"
#include "server/storage/sqlite/sqlite_connection.hpp"

namespace chess::server {

/// Adds batches of puzzles to a database that a server may be using, and leaves it a turn after each. Failures throw.
class PuzzleWriter {
public:
    explicit PuzzleWriter(const std::filesystem::path& data_dir);

    /// In one transaction. A puzzle takes the place of any with its id.
    void add(std::span<const Puzzle> batch);
    int count() { return puzzles_.count(); }

private:
    SqliteConnection sql_;
    SqliteConnection
        lock_holder_;  ///< A second connection, since one cannot fold the journal while it holds the write lock.
    SqlPuzzles puzzles_{sql_};
    Instant next_turn_;
};

}  // namespace chess::server
