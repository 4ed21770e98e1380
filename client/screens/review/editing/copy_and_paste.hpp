#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Copying a review's FEN or PGN, and starting a review from a pasted or typed one.
void add_copy_and_paste(Features& features);

}  // namespace chess::client
