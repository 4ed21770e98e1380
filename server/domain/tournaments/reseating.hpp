#pragma once

#include "server/domain/tournaments/events.hpp"

namespace chess::server::tournaments {

/// The pairings with that board among them, where the first of its players sat before. The opponents whom they leave
/// meet each other; one alone meets whoever had the bye, or else gets it.
Seatings reseated(const Seatings& boards, const Seating& wanted);

}  // namespace chess::server::tournaments
