#pragma once

#include <optional>
#include <string>

#include "client/model/variant_list.hpp"
#include "common/base/time.hpp"
#include "proto/tournaments/tables.hpp"

namespace chess::client {

/// "Swiss", "Round robin" and so on.
std::string format_text(proto::TournamentFormat format);

/// Such as "Swiss, 5 rounds, 5+3 blitz, rated".
std::string terms_text(const proto::TournamentTerms& terms, const VariantList& variants);

/// Such as "Round 2 of 5" or "Open for entries".
std::string stage_text(const proto::TournamentSummary& summary);

/// What its countdown leads to, such as "Round 3 starts".
std::string due_text(const proto::TournamentSummary& summary);

/// The real name, if the player may see one. A bot's is marked.
std::string short_name(const proto::ShownEntrant& entrant);

/// The same, with the account's name beside it.
std::string full_name(const proto::ShownEntrant& entrant);

/// Empty for one who is present.
std::string absence_text(proto::Attendance attendance);

/// Where the player stands in it, and whom they meet. Empty if they have not entered.
std::string own_text(const proto::TournamentPage& page);

inline bool is_arena(const proto::TournamentSummary& summary) {
    return summary.terms.format == proto::TournamentFormat::arena;
}

}  // namespace chess::client
