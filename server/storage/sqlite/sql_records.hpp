#pragma once

#include <exception>

#include "server/storage/sqlite/sql_analyses.hpp"
#include "server/storage/sqlite/sql_api_tokens.hpp"
#include "server/storage/sqlite/sql_members.hpp"
#include "server/storage/sqlite/sql_moderation.hpp"
#include "server/storage/sqlite/sql_players.hpp"
#include "server/storage/sqlite/sql_puzzles.hpp"
#include "server/storage/sqlite/sql_reports.hpp"
#include "server/storage/sqlite/sql_results.hpp"
#include "server/storage/sqlite/sql_streams.hpp"
#include "server/storage/sqlite/sql_training.hpp"

namespace chess::server {

/// All the records, over one connection. Every call blocks, throws if SQLite fails, and is for one thread at a time.
class SqlRecords {
public:
    static constexpr std::size_t large_transaction = 8;  ///< In commits.

    using FaultHandler = std::function<void(const std::exception&)>;

    explicit SqlRecords(std::unique_ptr<SQLite::Database> database);

    /// One transaction for all. A commit that conflicts or throws is left out, and the others go on. It throws as
    /// `Sql::in_transaction` does if the transaction itself fails.
    std::vector<CommitStatus> write(const std::vector<Commit>& commits, const FaultHandler& on_fault);

    Records records() {
        return {players_, results_, streams_,  acts_,    blocks_,   members_,   sanctions_,
                reports_, notices_, analyses_, puzzles_, training_, api_tokens_};
    }
    Sql& sql() { return sql_; }
    SqlPlayers& players() { return players_; }
    SqlMembers& members() { return members_; }
    SqlResults& results() { return results_; }
    SqlStreams& streams() { return streams_; }

    /// Stores what `make` gives, the first time that it is asked for.
    std::string secret(const std::string& name, const std::function<std::string()>& make);

private:
    CommitStatus write_one(const Commit& commit, bool is_busy, const FaultHandler& on_fault);

    Sql sql_;
    SqlPlayers players_{sql_};
    SqlResults results_{sql_};
    SqlStreams streams_{sql_};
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
