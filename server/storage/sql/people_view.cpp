#include "server/storage/sql/people_view.hpp"

namespace chess::server {
namespace {

std::optional<WallTime> time_if_any(const Query& row, int column) {
    return row.is_null(column) ? std::nullopt : std::optional(row.time(column));
}

}  // namespace

PlayerRecord record_at(const Query& row) {
    PlayerRecord record{.player = {.id = PlayerId(row.text(0)),
                                   .name = row.text(1),
                                   .account = !row.is_null(3),
                                   .bot = row.number(12) != 0},
                        .banned = row.number(2) != 0,
                        .password = PasswordHash(row.text(3)),
                        .organiser = row.number(5) != 0,
                        .last_visit = time_if_any(row, 7),
                        .ban = {SanctionKind::ban, row.text(8), time_if_any(row, 9)}};
    if (!row.is_null(6)) record.real_name = row.text(6);
    if (!row.is_null(10)) record.silence = Sanction{SanctionKind::silence, row.text(10), time_if_any(row, 11)};
    return record;
}

std::optional<PlayerRecord> first_record(Query&& query) {
    return query.next_row() ? std::optional(record_at(query)) : std::nullopt;
}

std::string sort_key_of(std::string_view name) {
    return text::unaccented(name).append(" ").append(name);
}

}  // namespace chess::server
