#include "server/storage/sql/sql_reports.hpp"

namespace chess::server {
namespace {

PlayerInfo party_at(const Query& row, int column) {
    return {.id = PlayerId(row.text(column)), .name = row.text(column + 1), .account = row.number(column + 2) != 0};
}

std::int64_t only_number(Query&& query) {
    query.next_row();
    return query.number(0);
}

}  // namespace

std::int64_t SqlReports::add(const proto::Report& report) {
    const PlayerInfo& from = report.from;
    const PlayerInfo& about = report.about;
    const std::int64_t number = only_number(
        sql_.query("INSERT INTO reports (at, reporter, reporter_name, reporter_has_account, subject, subject_name, "
                   "subject_has_account, reason, game) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
                   report.at, from.id, from.name, int{from.account}, about.id, about.name, int{about.account},
                   report.reason, report.game));
    int place = 0;
    for (const proto::ChatLine& line : report.chat)
        sql_.run("INSERT INTO reported_lines VALUES (?, ?, ?, ?)", number, ++place, line.name, line.text);
    return number;
}

std::vector<proto::Report> SqlReports::oldest(int most) {
    std::vector<proto::Report> reports;
    for (Query row = sql_.query("SELECT * FROM reports ORDER BY number LIMIT ?", most); row.next_row();)
        reports.push_back(report_at(row));
    return reports;
}

int SqlReports::count() {
    return static_cast<int>(only_number(sql_.query("SELECT count(*) FROM reports")));
}

int SqlReports::count_from(const PlayerId& reporter) {
    return static_cast<int>(only_number(sql_.query("SELECT count(*) FROM reports WHERE reporter = ?", reporter)));
}

std::optional<proto::Report> SqlReports::close(std::int64_t number) {
    std::optional<proto::Report> report;
    if (Query row = sql_.query("SELECT * FROM reports WHERE number = ?", number); row.next_row())
        report = report_at(row);
    sql_.run("DELETE FROM reported_lines WHERE report = ?", number);
    sql_.run("DELETE FROM reports WHERE number = ?", number);
    return report;
}

proto::Report SqlReports::report_at(const Query& row) {
    proto::Report report{.number = row.number(0),
                         .at = row.time(1),
                         .from = party_at(row, 2),
                         .about = party_at(row, 5),
                         .reason = row.text(8)};
    if (!row.is_null(9)) report.game = GameCode(row.text(9));
    Query line = sql_.query("SELECT name, text FROM reported_lines WHERE report = ? ORDER BY place", report.number);
    while (line.next_row()) report.chat.push_back({.name = line.text(0), .text = line.text(1)});
    return report;
}

}  // namespace chess::server
