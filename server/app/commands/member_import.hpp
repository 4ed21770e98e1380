#pragma once

#include <ostream>

#include "server/app/system_random.hpp"
#include "server/domain/club/import_plan.hpp"
#include "server/storage/sql/database.hpp"
#include "server/storage/sql/sql_records.hpp"

namespace chess::server {

/// `chess-server import-players`: makes the accounts of a list, all or none, and invites everyone on it who has yet to
/// set a password. An account that is there already is left as it is. Failures throw `std::runtime_error`.
class MemberImport {
public:
    /// `page` is the address of the page for browsers, if that is known.
    MemberImport(const Database& database, std::optional<std::string> page);

    /// Once all is stored, `out` gets CSV with a row for each member, and `notes` gets a summary.
    void run(const MemberList& list, std::ostream& out, std::ostream& notes);

private:
    std::vector<KnownAccount> known_accounts();
    PlayerId make_account(const ImportStep& step);

    /// Returns the member's row.
    std::string carry_out(const ImportStep& step);

    SystemRandom random_;
    std::unique_ptr<SqlRecords> sql_;
    std::optional<std::string> page_;
    WallTime now_ = wall_time_now();
};

}  // namespace chess::server
