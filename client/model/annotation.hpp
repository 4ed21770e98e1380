#pragma once

#include "client/model/survey.hpp"

namespace chess::client {

/// Writes a complete survey's marks, evaluations and better lines into the tree that it was made from, which may have
/// grown since.
void annotate(pgn::MoveTree& tree, const Survey& survey);

}  // namespace chess::client
