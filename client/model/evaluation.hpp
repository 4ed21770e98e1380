#pragma once

#include <optional>
#include <vector>

#include "common/base/time.hpp"
#include "common/chess/position.hpp"
#include "common/engine/search/evaluation.hpp"
#include "common/engine/search/played_line.hpp"

namespace chess::client {

/// White's, in percent, for drawing: without a score they are half.
double winning_chances(const std::optional<Evaluation>& evaluation);

/// The first moves of an engine's line, for as long as they are legal.
std::vector<Move> moves_of(const Evaluation& evaluation, Position position, std::size_t most);

/// For a position without a legal move, which no engine need be asked about.
std::optional<Evaluation> final_evaluation(const Position& position);

/// A position that the player wants an engine to look at.
struct EngineQuery {
    enum class Purpose : std::uint8_t { hint, browse, analysis };

    PlayedLine line;
    std::string game;  ///< Differs from one game to the next.
    Purpose purpose = Purpose::browse;

    friend bool operator==(const EngineQuery&, const EngineQuery&) = default;
};

}  // namespace chess::client
