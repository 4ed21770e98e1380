#pragma once

#include <optional>
#include <vector>

#include "server/domain/tournaments/crosstable.hpp"

namespace chess::server {

/// Callers refuse more players than this, to bound the time that a pairing takes.
inline constexpr int largest_swiss_field = 500;

/// The coming round by the FIDE Dutch system (Handbook C.04.3, in force since 1 February 2026), in the order of the
/// boards and with the bye last. Nothing if no legal pairing is left. A large field takes seconds.
std::optional<std::vector<Pair>> pair_swiss(const Crosstable& table);

}  // namespace chess::server
