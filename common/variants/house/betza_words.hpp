#pragma once

#include <string>

#include "common/variants/house/betza.hpp"

namespace chess {

/// A sentence for each part, such as "Goes up to 2 squares along a rank or file."
std::string in_words(const Betza& parts);

}  // namespace chess
