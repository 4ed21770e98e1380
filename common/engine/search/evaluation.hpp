#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/chess/position.hpp"

namespace chess {

/// How White stands.
class Advantage {
public:
    Advantage() = default;
    static Advantage centipawns(int amount) { return {amount, std::nullopt}; }

    /// A forced win, by mate or by the variant's own rule. With no moves to go, it is on the board.
    static Advantage mate(bool for_white, int moves) { return {for_white ? 1 : -1, moves}; }

    /// Reads what `text` writes, and the like in `[%eval]`: "0.35", "-1.2" or "#-3".
    static std::optional<Advantage> parse(std::string_view text);

    /// The moves to a forced win, if there is one.
    std::optional<int> mate_in() const { return mate_in_; }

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

    /// If the search asked for more lines: the next best, in order, each with another first move.
    std::vector<Evaluation> others;
};

/// White's, in percent, for drawing: without a score they are half.
double winning_chances(const std::optional<Evaluation>& evaluation);

/// The first moves of an engine's line, for as long as they are legal.
std::vector<Move> moves_of(const Evaluation& evaluation, Position position, std::size_t most);

/// For a position without a legal move, which no engine need be asked about.
std::optional<Evaluation> final_evaluation(const Position& position);

}  // namespace chess
