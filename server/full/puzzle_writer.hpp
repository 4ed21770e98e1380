#pragma once

#include <memory>
#include <span>

#include "common/puzzles/puzzle.hpp"
#include "server/storage/sql/database.hpp"
#include "server/storage/sql/sql_records.hpp"

namespace chess::server {

/// Adds batches of puzzles to a database that a server may be using, and leaves it a turn after each. Failures throw.
class PuzzleWriter {
public:
    explicit PuzzleWriter(const Database& database) : records_(database.open_for_command()) {}

    /// In one transaction. A puzzle takes the place of any with its id.
    void add(std::span<const Puzzle> batch);
    int count() { return records_->records().puzzles.count(); }

private:
    std::unique_ptr<SqlRecords> records_;
    Instant next_turn_;
};

}  // namespace chess::server
