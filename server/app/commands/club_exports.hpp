#pragma once

#include <ostream>

#include "common/openings/opening_book.hpp"
#include "server/app/commands/command_options.hpp"
#include "server/storage/sql/database.hpp"
#include "server/storage/sql/sql_records.hpp"

namespace chess::server {

/// The operator's commands that print what a club has stored. They work beside a running server, and hold a page of
/// rows at a time. Failures throw `std::runtime_error`.
class ClubExports {
public:
    ClubExports(const Database& database, std::ostream& out);

    /// Those with a result, in PGN, in the order in which they ended. A damaged one fails it after all the others.
    void print_games(const GameFilter& filter, const OpeningBook& book);

    /// In CSV: a row for each member and category played, and one for a member who has played none.
    void print_ratings();

    /// The latest first.
    void print_acts();

private:
    std::unique_ptr<SqlRecords> sql_;
    std::ostream& out_;
};

}  // namespace chess::server
