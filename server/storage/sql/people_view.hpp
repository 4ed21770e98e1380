#pragma once

#include "server/service/ports/records.hpp"
#include "server/storage/sql/sql.hpp"

// The view `people`, which has all of a player's record in one row.
namespace chess::server {

inline constexpr int columns_of_people = 13;

/// From a row that starts with the view's columns.
PlayerRecord record_at(const Query& row);
std::optional<PlayerRecord> first_record(Query&& query);

/// Orders accounts as a reader would, and is different for each.
std::string sort_key_of(std::string_view name);

}  // namespace chess::server
