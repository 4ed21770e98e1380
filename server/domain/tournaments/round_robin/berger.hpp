#pragma once

#include <vector>

#include "server/domain/tournaments/crosstable.hpp"

// The order of a round robin: the Berger tables of FIDE Handbook C.05, annex 1.
namespace chess::server {

/// In one cycle, in which each meets each once.
int berger_rounds(int players);

/// The boards of a round, which counts from 1. In an odd field, the one who rests comes last and has no opponent.
/// Each cycle reverses the colours of the one before. A double round robin swaps the last two rounds of its first
/// cycle, as FIDE advises, so that nobody has one colour three times running.
std::vector<Pair> berger_round(int players, int round, bool is_double = false);

}  // namespace chess::server
