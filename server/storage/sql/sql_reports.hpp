#pragma once

#include "server/service/ports/club_records.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// Reports in SQL. Each has the names as they were, and so outlasts a guest who is dropped.
class SqlReports final : public ReportRepository {
public:
    explicit SqlReports(Sql& sql) : sql_(sql) {}

    std::int64_t add(const proto::Report& report) override;
    std::vector<proto::Report> oldest(int most) override;
    int count() override;
    int count_from(const PlayerId& reporter) override;
    std::optional<proto::Report> close(std::int64_t number) override;

private:
    proto::Report report_at(const Query& row);

    Sql& sql_;
};

}  // namespace chess::server
