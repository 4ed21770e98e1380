#pragma once

#include "client/model/study.hpp"

// A study in words.

namespace chess::client {

/// "White - Black, result".
std::string title_of(const Study& study);

/// A node's marks, as they follow its move: "?!", or " +/-".
std::string marks_of(const pgn::MoveTree::Node& node);

/// The move that led to the position, and any others that could have.
std::string place_text(const Study& study);

/// The evaluation and the engine's line. Empty while the engine is off.
std::string engine_text(const Study& study);

/// The progress of a pass over the game or, once it is done, each side's accuracy and marks.
std::vector<std::string> survey_lines(const Study& study);

}  // namespace chess::client
