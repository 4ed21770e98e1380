#pragma once

#include "client/screens/review/review.hpp"

// A review in words.

namespace chess::client {

/// "White - Black, result", and any variant.
std::string title_of(const Review& review);

/// A node's marks, as they follow its move: "?!", or " +/-".
std::string marks_of(const pgn::MoveTree::Node& node);

/// The move that led to the position, and any others that could have.
std::string place_text(const Review& review);

/// The evaluation and the engine's line. Empty while the engine is off.
std::string engine_text(const Review& review);

/// The progress of a pass over the game or, once it is done, each side's accuracy and marks.
std::vector<std::string> analysis_lines(const Review& review);

}  // namespace chess::client
