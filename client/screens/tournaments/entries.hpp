#pragma once

#include <optional>
#include <string>

#include "client/screens/tournaments/tournament_screen.hpp"

namespace chess::client {

/// The entrant whom an organiser means by a number such as "#12", or by a name on this page or the start of a word
/// in one. Otherwise it tells them what is wrong.
std::optional<proto::ShownEntrant> entrant_named(const TournamentScreen& screen, std::string_view typed);

/// Adds entering, withdrawing, pausing and byes, for the player themselves.
void add_own_entry(CommandTable& commands);

/// Adds the same for an organiser, who does it for others.
void add_others_entries(CommandTable& commands);

/// For the organiser's rows in the table of commands.
inline constexpr std::string_view organisers_place = "at a tournament, for an organiser";
inline bool is_run_by_player(const TournamentScreen& screen) {
    return screen.context().session().is_organiser();
}

}  // namespace chess::client
