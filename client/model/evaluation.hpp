#pragma once

#include <optional>
#include <vector>

#include "client/model/played_line.hpp"
#include "common/base/time.hpp"
#include "common/chess/position.hpp"

namespace chess::client {

/// How White stands.
class Advantage {
public:
    Advantage() = default;
    static Advantage centipawns(int amount) { return {amount, std::nullopt}; }

    /// With no moves to go, mate is on the board.
    static Advantage mate(bool for_white, int moves) { return {for_white ? 1 : -1, moves}; }

    Advantage reversed() const { return {-amount_, mate_in_}; }

    /// In percent, by the curve that Lichess fitted to its games.
    double winning_chances() const;

    /// "+0.35", "#3" or "#-3".
    std::string text() const;

private:
    Advantage(int amount, std::optional<int> mate_in) : amount_(amount), mate_in_(mate_in) {}

    int amount_ = 0;
    std::optional<int> mate_in_;
};

/// What an engine makes of a position.
struct Evaluation {
    std::optional<Advantage> advantage;  ///< Nothing if the engine gave no score.
    int depth = 0;
    std::vector<std::string> line;  ///< In UCI, as the engine wrote it, and not yet checked.
};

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
