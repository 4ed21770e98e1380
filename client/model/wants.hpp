#pragma once

#include "client/model/model.hpp"

// What the model calls for from engines. The program compares it with what is running.

namespace chess::client {

std::optional<Question> question_in(const Model& model);

/// The computer that belongs in the game on the board.
std::optional<Level> computer_in(const Model& model);

}  // namespace chess::client
