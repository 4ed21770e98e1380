#pragma once

#include "common/engine/search/game_analysis.hpp"

namespace chess {

/// Writes a complete analysis's marks, evaluations and better lines into the tree that it was made from, which may have
/// grown since.
void annotate(pgn::MoveTree& tree, const GameAnalysis& analysis);

}  // namespace chess
