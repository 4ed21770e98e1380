#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/history/requests.hpp"

// Puzzles. The server referees them, so a client needs no rules and never holds a solution. A connection has one open
// at a time.
namespace chess::proto {

enum class PuzzleOrigin : std::uint8_t { own_game, engine_games, imported };

constexpr auto values_of(PuzzleOrigin /*any*/) {
    return values_up_to<PuzzleOrigin::imported>();
}
constexpr std::string_view name_of(PuzzleOrigin origin) {
    return std::array{"own_game", "engine_games", "imported"}.at(static_cast<std::size_t>(origin));
}

/// The open puzzle as it stands.
struct PuzzleView {
    std::string id;
    PuzzleOrigin origin = PuzzleOrigin::imported;
    std::optional<GameCode> game;  ///< The player's own, in which they missed it.
    VariantName variant;
    Color color = Color::white;             ///< The solver's.
    std::vector<ReplayPosition> positions;  ///< From before the opponent's first move to now.
    std::vector<std::string> legal;         ///< Empty once it is over.
    bool is_over = false;
    bool is_failed = false;  ///< There has been a wrong move, a hint or a look at the solution.

    // Only once it is over, since they give it away.
    std::optional<int> rating;
    std::vector<std::string> themes;
    std::optional<Millis> due_again;  ///< When it will come back, if it will.

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("origin", self.origin);
        field("game", self.game);
        field("variant", self.variant);
        field("color", self.color);
        field("positions", self.positions);
        field("legal", self.legal);
        field("over", self.is_over);
        field("failed", self.is_failed);
        field("rating", self.rating);
        field.or_default("themes", self.themes);
        field("due_again_ms", self.due_again);
    }
};

struct PuzzleReply {
    std::optional<PuzzleView> puzzle;  ///< Nothing if none fits what was asked for.
    ShownRating rating;                ///< The player's, for puzzles.
    std::optional<bool> was_right;     ///< After a move.
    std::optional<std::string> hint;   ///< The square of the piece to move.

    static void fields(auto& self, auto& field) {
        field("puzzle", self.puzzle);
        field("rating", self.rating);
        field("right", self.was_right);
        field("hint", self.hint);
    }
};

/// Opens a puzzle: one that is due, of the player's own or failed before, or else a new one near their rating.
struct NextPuzzle {
    static constexpr std::string_view type = "puzzle";
    using Reply = PuzzleReply;
    bool only_due = false;
    std::optional<std::string> theme;  ///< With this or a rating, it is a new one.
    std::optional<int> rating;

    static void fields(auto& self, auto& field) {
        field.if_set("due", self.only_due);
        field("theme", self.theme);
        field("rating", self.rating);
    }
};

struct PuzzleMove {
    static constexpr std::string_view type = "puzzle_move";
    using Reply = PuzzleReply;
    std::string move;

    static void fields(auto& self, auto& field) { field("move", self.move); }
};

/// The piece to move or, with `solution`, the rest of the line, which ends the puzzle.
struct PuzzleHelp {
    static constexpr std::string_view type = "puzzle_help";
    using Reply = PuzzleReply;
    bool solution = false;

    static void fields(auto& self, auto& field) { field.if_set("solution", self.solution); }
};

struct ThemeCount {
    std::string theme;
    int puzzles = 0;

    static void fields(auto& self, auto& field) {
        field("theme", self.theme);
        field("puzzles", self.puzzles);
    }
};

struct PuzzleSummaryReply {
    static constexpr std::size_t most_themes = 200;

    ShownRating rating;
    int due = 0;        ///< The player's own and failed ones that wait now.
    int later = 0;      ///< Those that will come back.
    int available = 0;  ///< On the server, for everyone.
    std::vector<ThemeCount> themes;

    static void fields(auto& self, auto& field) {
        field("rating", self.rating);
        field("due", self.due);
        field("later", self.later);
        field("available", self.available);
        field("themes", self.themes);
    }
};

struct GetPuzzleSummary : Bare {
    static constexpr std::string_view type = "puzzles";
    using Reply = PuzzleSummaryReply;
};

}  // namespace chess::proto
