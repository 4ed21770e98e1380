#pragma once

#include "server/storage/sqlite/sql_players.hpp"
#include "server/storage/sqlite/sql_results.hpp"

namespace chess::server {

/// The SQL behind the store. Every call blocks, throws if SQLite fails, and is for one thread at a time.
///
/// In `events`, each game's log ends on a page of its own, so a transaction writes a page for every move. The moves of
/// a large one therefore go to the end of `recent_moves`, where they share a page, and are filed under their games
/// later, in bulk. The view `logs` has both.
class SqlRecords {
public:
    static constexpr std::size_t large_transaction = 8;  ///< In commits.

    /// Reading a log takes a scan of them all, so they are to be filed at this number.
    static constexpr std::int64_t most_recent_moves = 16'384;
    explicit SqlRecords(std::unique_ptr<SQLite::Database> database);

    /// One transaction for all. A commit that wants a code that is taken is left out, and marked so in the result.
    std::vector<std::optional<StoreFailure>> write(const std::vector<Commit>& commits);

    /// Files the recent moves if there are that many, in a transaction of its own.
    void tidy(std::int64_t at_least);

    Records records() { return {.players = players_, .results = results_}; }
    Store::StoredGame read_game(const GameCode& game) { return results_.log_of(game); }
    std::vector<GameCode> unfinished_games();

    /// Stores what `make` gives, the first time that it is asked for.
    std::string secret(const std::string& name, const std::function<std::string()>& make);

private:
    bool wants_taken_code(const Commit& commit);
    void insert(const Append& append, bool is_busy);

    Sql sql_;
    SqlPlayers players_{sql_};
    SqlResults results_{sql_};
};

}  // namespace chess::server
