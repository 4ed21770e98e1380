#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chess {

/// A puzzle as it is stored, in the manner of Lichess's file. Nothing here has been checked: see `PuzzleAttempt`.
struct Puzzle {
    static constexpr std::size_t most_moves = 40;
    static constexpr std::size_t most_themes = 16;

    std::string id;
    std::string fen;                 ///< Before the opponent's move.
    std::vector<std::string> moves;  ///< In UCI. The first is the opponent's, and the last the solver's.
    int rating = 1500;
    std::vector<std::string> themes;   ///< Lichess's words, such as "mateIn2" and "fork".
    std::string variant = "standard";  ///< A built-in one.

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("fen", self.fen);
        field("moves", self.moves);
        field("rating", self.rating);
        field("themes", self.themes);
        field("variant", self.variant);
    }
};

}  // namespace chess
