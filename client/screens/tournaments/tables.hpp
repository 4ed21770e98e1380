#pragma once

#include <cstdint>

#include "client/widgets/table.hpp"
#include "proto/tournaments/tables.hpp"

namespace chess::client {

/// How much a table says of each entrant.
enum class TableDetail : std::uint8_t {
    for_a_room,  ///< Names and scores, to be read from afar
    for_players,
    for_organisers,  ///< With the numbers by which entrants can be named
};

// Each has a row for each of the page's, in their order, and the player's own stands out.
Table standings_table(const proto::TournamentPage& page, TableDetail detail);
Table pairings_table(const proto::TournamentPage& page, TableDetail detail);

/// After its `fixed_columns` it has one for each round.
Table crosstable(const proto::TournamentPage& page);

}  // namespace chess::client
