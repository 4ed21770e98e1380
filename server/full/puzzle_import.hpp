#pragma once

#include <ostream>

#include "server/full/puzzle_csv.hpp"
#include "server/full/text_input.hpp"
#include "server/storage/sql/database.hpp"
#include "server/storage/sql/sql_records.hpp"

namespace chess::server {

/// `chess-server import-puzzles`: stores each good row of a file, in memory that does not grow with it. What was stored
/// before a failure stays, and another run doubles nothing.
class PuzzleImport {
public:
    /// A transaction rewrites a page for each theme and band of ratings in it, so a smaller one costs nearly as much.
    static constexpr std::size_t batch_size = 10'000;
    static constexpr std::size_t most_flaws_told = 20;

    /// `notes` gets the progress, on one line if it is a terminal, and the rows that were left out.
    PuzzleImport(const Database& database, std::ostream& notes, bool is_terminal)
        : records_(database.open_for_command()), notes_(notes), is_terminal_(is_terminal) {}

    /// Writes a summary to `out`. Throws `std::runtime_error` if the file cannot be read to its end, or has no puzzle.
    void run(const std::string& file, std::ostream& out);

private:
    void read(TextInput& input);
    void take(PuzzleCsv::Row row);
    void store_batch();
    void tell_progress(std::optional<int> percent);
    void tell_flaws();

    std::unique_ptr<SqlRecords> records_;
    std::ostream& notes_;
    bool is_terminal_;
    bool has_open_line_ = false;
    std::vector<Puzzle> batch_;
    std::vector<std::string> first_flaws_;
    std::size_t line_ = 0;
    std::size_t stored_ = 0;
    std::size_t flawed_ = 0;
};

}  // namespace chess::server
