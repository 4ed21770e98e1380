#pragma once

#include <memory>
#include <vector>

#include "server/service/store.hpp"
#include "server/storage/schema.hpp"

namespace chess::server {

/// The SQL behind the store. Every call blocks, throws if SQLite fails, and is for one thread at a time.
class Tables {
public:
    explicit Tables(std::unique_ptr<SQLite::Database> database);
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;
    ~Tables();

    /// One transaction for all. A commit that wants a code that is taken is left out, and marked so in the result.
    std::vector<std::optional<StoreFailure>> write(const std::vector<Commit>& commits);

    Store::StoredGame read_game(const GameCode& game);
    std::optional<PlayerInfo> read_player(const TokenHash& token);
    std::vector<GameCode> unfinished_games();

    /// Stores what `make` gives, the first time that it is asked for.
    std::string secret(const std::string& name, const std::function<std::string()>& make);

private:
    struct Statements;

    bool wants_taken_code(const Commit& commit);
    void insert(const Append& append);

    std::unique_ptr<SQLite::Database> database_;
    std::unique_ptr<Statements> statements_;
};

}  // namespace chess::server
