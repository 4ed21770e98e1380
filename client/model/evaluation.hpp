#pragma once

#include <string>

#include "common/base/time.hpp"
#include "common/chess/position.hpp"
#include "common/engine/search/evaluation.hpp"
#include "common/engine/search/played_line.hpp"

namespace chess::client {

/// A position that the player wants an engine to look at.
struct EngineQuery {
    enum class Purpose : std::uint8_t { hint, browse, analysis };

    PlayedLine line;
    std::string game;  ///< Differs from one game to the next.
    Purpose purpose = Purpose::browse;
    int lines = 1;

    friend bool operator==(const EngineQuery&, const EngineQuery&) = default;
};

}  // namespace chess::client
