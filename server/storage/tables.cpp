#include "server/storage/tables.hpp"

#include <algorithm>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>

#include "server/storage/event_codec.hpp"

namespace chess::server {
namespace {

/// One use of a prepared statement. However that ends, the statement is left ready and holds no lock.
class Query {
public:
    explicit Query(SQLite::Statement& statement, const auto&... values) : statement_(statement) {
        SQLite::bind(statement_, values...);
    }
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query() { statement_.tryReset(); }

    void run() { statement_.exec(); }
    bool next_row() { return statement_.executeStep(); }
    std::string text(int column) const { return statement_.getColumn(column).getString(); }
    std::int64_t number(int column) const { return statement_.getColumn(column).getInt64(); }

private:
    SQLite::Statement& statement_;
};

std::int64_t stored(WallTime time) {
    return time.time_since_epoch().count();
}

}  // namespace

struct Tables::Statements {
    SQLite::Database& database;
    SQLite::Statement add_player{database, "INSERT INTO players (id, name, created_at) VALUES (?, ?, ?)"};
    SQLite::Statement add_token{database, "INSERT INTO tokens (hash, player) VALUES (?, ?)"};
    SQLite::Statement add_game{database, "INSERT INTO games (code) VALUES (?)"};
    SQLite::Statement add_event{database, "INSERT INTO events (game, rev, at, body) VALUES (?, ?, ?, ?)"};
    SQLite::Statement finish_game{database, "UPDATE games SET finished_at = ? WHERE code = ?"};
    SQLite::Statement game{database, "SELECT 1 FROM games WHERE code = ?"};
    SQLite::Statement events{database, "SELECT rev, at, body FROM events WHERE game = ? ORDER BY rev"};
    SQLite::Statement player{database, "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = ?"};
    SQLite::Statement unfinished{database,
                                 "SELECT code FROM games INDEXED BY unfinished_games WHERE finished_at IS NULL"};
};

Tables::Tables(std::unique_ptr<SQLite::Database> database)
    : database_(std::move(database)), statements_(new Statements{.database = *database_}) {}

Tables::~Tables() = default;

std::vector<std::optional<StoreFailure>> Tables::write(const std::vector<Commit>& commits) {
    std::vector<std::optional<StoreFailure>> failures;
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    for (const Commit& commit : commits) {
        if (failures.emplace_back(wants_taken_code(commit) ? std::optional(StoreFailure::code_taken) : std::nullopt))
            continue;
        if (const auto& added = commit.player) {
            Query(statements_->add_player, added->player.id.str(), added->player.name, stored(added->at)).run();
            Query(statements_->add_token, added->token.str(), added->player.id.str()).run();
        }
        for (const Append& append : commit.appends) insert(append);
    }
    transaction.commit();
    return failures;
}

Store::StoredGame Tables::read_game(const GameCode& game) {
    Events events;
    for (Query query(statements_->events, game.str()); query.next_row();) {
        auto change = decode_change(query.text(2));
        if (!change || query.number(0) != std::ssize(events) + 1) return StoreFailure::unreadable;
        events.push_back({.at = WallTime(Millis(query.number(1))), .change = std::move(*change)});
    }
    return events;
}

std::optional<PlayerInfo> Tables::read_player(const TokenHash& token) {
    Query query(statements_->player, token.str());
    if (!query.next_row()) return std::nullopt;
    return PlayerInfo{.id = PlayerId(query.text(0)), .name = query.text(1)};
}

std::vector<GameCode> Tables::unfinished_games() {
    std::vector<GameCode> games;
    for (Query query(statements_->unfinished); query.next_row();) games.emplace_back(query.text(0));
    return games;
}

std::string Tables::secret(const std::string& name, const std::function<std::string()>& make) {
    SQLite::Statement find(*database_, "SELECT value FROM secrets WHERE name = ?");
    if (Query query(find, name); query.next_row()) return query.text(0);
    std::string value = make();
    SQLite::Statement add(*database_, "INSERT INTO secrets (name, value) VALUES (?, ?)");
    Query(add, name, value).run();
    return value;
}

bool Tables::wants_taken_code(const Commit& commit) {
    return std::ranges::any_of(commit.appends, [this](const Append& append) {
        return append.after == 0 && Query(statements_->game, append.game.str()).next_row();
    });
}

void Tables::insert(const Append& append) {
    const std::string& code = append.game.str();
    if (append.after == 0) Query(statements_->add_game, code).run();
    for (Revision revision = append.after; const Event& event : append.events) {
        Query(statements_->add_event, code, ++revision, stored(event.at), encode_change(event.change)).run();
        if (std::holds_alternative<Ended>(event.change)) Query(statements_->finish_game, stored(event.at), code).run();
    }
}

}  // namespace chess::server
