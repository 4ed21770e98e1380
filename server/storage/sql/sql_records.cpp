#include "server/storage/sql/sql_records.hpp"

namespace chess::server {

std::string SqlRecords::secret(const std::string& name, const std::function<std::string()>& make) {
    if (Query row = sql_.query("SELECT value FROM secrets WHERE name = ?", name); row.next_row()) return row.text(0);
    std::string value = make();
    sql_.run("INSERT INTO secrets (name, value) VALUES (?, ?)", name, value);
    return value;
}

}  // namespace chess::server
