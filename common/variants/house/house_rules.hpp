#pragma once

#include <optional>
#include <string>
#include <vector>

// A house variant as it is written down: in a file, a game's stream, a message or PGN. Nothing here has been checked.
namespace chess {

struct HousePiece {
    std::string letter;
    std::string name;
    std::string moves;  ///< In Betza notation.
    std::optional<std::string> glyph;

    friend bool operator==(const HousePiece&, const HousePiece&) = default;
    static void fields(auto& self, auto& field) {
        field("letter", self.letter);
        field("name", self.name);
        field("moves", self.moves);
        field("glyph", self.glyph);
    }
};

struct HouseRules {
    std::string title;
    std::string start;                      ///< A FEN.
    std::vector<HousePiece> pieces;         ///< Beside the usual six.
    std::optional<std::string> promotions;  ///< Their letters. By default, every piece but king and pawn.

    friend bool operator==(const HouseRules&, const HouseRules&) = default;
    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("start", self.start);
        field("pieces", self.pieces);
        field("promotions", self.promotions);
    }
};

}  // namespace chess
