#pragma once

#include "client/core/context.hpp"

namespace chess::client {

void add_puzzles(Features& features);

}  // namespace chess::client
