#pragma once

#include "server/storage/sql_archive.hpp"
#include "server/storage/sql_registry.hpp"

namespace chess::server {

/// The SQL behind the store. Every call blocks, throws if SQLite fails, and is for one thread at a time.
class Tables {
public:
    explicit Tables(std::unique_ptr<SQLite::Database> database);

    /// One transaction for all. A commit that wants a code that is taken is left out, and marked so in the result.
    std::vector<std::optional<StoreFailure>> write(const std::vector<Commit>& commits);

    Records records() { return {.registry = registry_, .archive = archive_}; }
    Store::StoredGame read_game(const GameCode& game) { return archive_.log_of(game); }
    std::vector<GameCode> unfinished_games();

    /// Stores what `make` gives, the first time that it is asked for.
    std::string secret(const std::string& name, const std::function<std::string()>& make);

private:
    bool wants_taken_code(const Commit& commit);
    void insert(const Append& append);

    Sql sql_;
    SqlRegistry registry_{sql_};
    SqlArchive archive_{sql_};
};

}  // namespace chess::server
