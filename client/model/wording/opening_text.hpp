#pragma once

#include <string>

#include "common/base/text.hpp"
#include "common/openings/opening.hpp"

namespace chess::client {

/// Such as "B90 Sicilian: Najdorf". Either half may be missing.
inline std::string label_of(const Opening& opening) {
    return std::string(text::trim(opening.eco + " " + opening.name));
}

}  // namespace chess::client
