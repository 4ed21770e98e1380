#include "server/storage/postgres/postgres_answers.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "common/base/text.hpp"
#include "server/storage/postgres/libpq.hpp"

namespace chess::server {

bool PostgresError::is_of_the_database() const {
    // The classes of SQLSTATE for connections, the state of a transaction, rollbacks, resources, locks, intervention,
    // the system, and internal errors.
    constexpr std::array classes{"08", "25", "40", "53", "55", "57", "58", "XX"};
    return std::ranges::any_of(classes, [this](const char* kind) { return state_.starts_with(kind); });
}

PostgresRows::PostgresRows(pg_result* result) : result_(result, libpq().clear) {}

int PostgresRows::size() const {
    return libpq().rows(result_.get());
}

bool PostgresRows::is_null(int row, int column) const {
    return libpq().is_null(result_.get(), row, column) != 0;
}

std::string_view PostgresRows::text(int row, int column) const {
    if (is_null(row, column)) return {};
    return {libpq().value(result_.get(), row, column),
            static_cast<std::size_t>(libpq().length(result_.get(), row, column))};
}

std::int64_t PostgresRows::number(int row, int column) const {
    const std::string_view digits = text(row, column);
    return digits == "t" ? 1 : text::to_integer<std::int64_t>(digits).value_or(0);
}

double PostgresRows::real(int row, int column) const {
    const std::string_view digits = text(row, column);
    double value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

}  // namespace chess::server
