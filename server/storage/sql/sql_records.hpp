#pragma once

#include "server/storage/sql/sql_analyses.hpp"
#include "server/storage/sql/sql_api_tokens.hpp"
#include "server/storage/sql/sql_members.hpp"
#include "server/storage/sql/sql_moderation.hpp"
#include "server/storage/sql/sql_players.hpp"
#include "server/storage/sql/sql_puzzles.hpp"
#include "server/storage/sql/sql_reports.hpp"
#include "server/storage/sql/sql_results.hpp"
#include "server/storage/sql/sql_training.hpp"

namespace chess::server {

/// All the records, over one connection, which a subclass owns. Every call blocks, throws if the database fails, and is
/// for one thread at a time.
class SqlRecords {
public:
    SqlRecords(const SqlRecords&) = delete;
    SqlRecords& operator=(const SqlRecords&) = delete;
    virtual ~SqlRecords() = default;

    Records records() {
        return {players_, results_, streams(), acts_,    blocks_,   members_,   sanctions_,
                reports_, notices_, analyses_, puzzles_, training_, api_tokens_};
    }
    Sql& sql() { return sql_; }
    SqlPlayers& players() { return players_; }
    SqlMembers& members() { return members_; }
    SqlResults& results() { return results_; }
    virtual StreamReader& streams() = 0;

    /// Stores what `make` gives, the first time that it is asked for.
    std::string secret(const std::string& name, const std::function<std::string()>& make);

    /// One of the many batches of an import, in one transaction or several. A running server gets its turns.
    virtual void import_puzzles(std::span<const Puzzle> batch) = 0;

protected:
    explicit SqlRecords(Sql& sql) : sql_(sql) {}

private:
    Sql& sql_;
    SqlPlayers players_{sql_};
    SqlResults results_{sql_};
    SqlActs acts_{sql_};
    SqlBlocks blocks_{sql_};
    SqlMembers members_{sql_};
    SqlSanctions sanctions_{sql_};
    SqlReports reports_{sql_};
    SqlNotices notices_{sql_};
    SqlAnalyses analyses_{sql_};
    SqlPuzzles puzzles_{sql_};
    SqlTraining training_{sql_};
    SqlApiTokens api_tokens_{sql_};
};

}  // namespace chess::server
