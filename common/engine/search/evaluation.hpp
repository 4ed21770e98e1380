#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chess {

/// How White stands.
class Advantage {
public:
    Advantage() = default;
    static Advantage centipawns(int amount) { return {amount, std::nullopt}; }

    /// A forced win, by mate or by the variant's own rule. With no moves to go, it is on the board.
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

}  // namespace chess
