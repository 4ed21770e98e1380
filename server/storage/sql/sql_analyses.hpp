#pragma once

#include "server/service/ports/learning_records.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// Reports on games in SQL.
class SqlAnalyses final : public AnalysisRepository {
public:
    explicit SqlAnalyses(Sql& sql) : sql_(sql) {}

    std::optional<std::string> report_on(const GameCode& game) override {
        Query row = sql_.query("SELECT report FROM analyses WHERE game = ?", game);
        return row.next_row() ? std::optional(row.text(0)) : std::nullopt;
    }
    void set_report(const GameCode& game, const std::string& report) override {
        sql_.run(
            "INSERT INTO analyses (game, report) VALUES (?, ?) ON CONFLICT (game) DO UPDATE SET report = "
            "excluded.report",
            game, report);
    }

private:
    Sql& sql_;
};

}  // namespace chess::server
