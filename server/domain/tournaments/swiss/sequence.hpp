#pragma once

#include "server/domain/tournaments/swiss/bracket.hpp"

namespace chess::server::dutch {

/// Of candidates that are equally good, keeps those that pair the bracket as the first one would in the sequence of
/// transpositions and exchanges that the rules lay down. Afterwards they differ only below the bracket.
void keep_first_in_sequence(const Bracket& bracket, Candidates& candidates);

}  // namespace chess::server::dutch
