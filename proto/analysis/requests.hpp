#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/openings/opening.hpp"
#include "proto/history/requests.hpp"

// Learning from finished games: an engine's report, trying a mistake again, and results by opening.
namespace chess::proto {

/// What the engine made of one position of a game.
struct JudgedPosition {
    static constexpr std::size_t longest_line = 6;

    std::optional<std::string> score;  ///< For White, as `Advantage::text` writes it.
    int chances = 50;                  ///< White's, in percent.
    std::vector<LastMove> best;        ///< The engine's line from here.
    std::optional<std::string> mark;   ///< "?!", "?" or "??", for the move that led here.

    static void fields(auto& self, auto& field) {
        field("score", self.score);
        field("chances", self.chances);
        field.or_default("best", self.best);
        field("mark", self.mark);
    }
};

struct SideReport {
    std::optional<int> accuracy;  ///< In percent.
    int inaccuracies = 0;
    int mistakes = 0;
    int blunders = 0;

    static void fields(auto& self, auto& field) {
        field("accuracy", self.accuracy);
        field("inaccuracies", self.inaccuracies);
        field("mistakes", self.mistakes);
        field("blunders", self.blunders);
    }
};

struct GameReport {
    static constexpr int most_plies = 600;

    std::vector<JudgedPosition> positions;  ///< From the start position on.
    ByColor<SideReport> sides;

    static void fields(auto& self, auto& field) {
        field("positions", self.positions);
        field("white", self.sides.white);
        field("black", self.sides.black);
    }
};

/// With neither field, the game has not been analysed.
struct GameReportReply {
    std::optional<GameReport> report;
    std::optional<int> percent;  ///< It is under way, or waits its turn at 0. This connection will hear how it goes.

    static void fields(auto& self, auto& field) {
        field("report", self.report);
        field("percent", self.percent);
    }
};

/// Starts nothing.
struct GetGameReport : AboutGame {
    static constexpr std::string_view type = "game_report";
    using Reply = GameReportReply;
};

/// Starts the analysis of a finished game, unless it is made or under way.
struct Analyse : AboutGame {
    static constexpr std::string_view type = "analyse";
    using Reply = GameReportReply;
};

/// At 100 percent the report is stored, and `game_report` has it.
struct AnalysisProgress {
    static constexpr std::string_view type = "analysis";
    GameCode game;
    int percent = 0;
    std::optional<std::string> failure;  ///< A sentence. The analysis has stopped, and may be asked for again.

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("percent", self.percent);
        field("failure", self.failure);
    }
};

/// The engine's verdict on a move that was tried.
struct TriedMove {
    bool is_good = false;  ///< About as good as the engine's own.
    ReplayPosition after;
    std::optional<std::string> score;

    static void fields(auto& self, auto& field) {
        field("good", self.is_good);
        field("after", self.after);
        field("score", self.score);
    }
};

struct RetryReply {
    std::vector<std::string> legal;  ///< In the position at that ply.
    std::optional<TriedMove> tried;

    static void fields(auto& self, auto& field) {
        field("legal", self.legal);
        field("tried", self.tried);
    }
};

/// Tries another move in a game that has a report, after so many plies. Without a move, it only asks which are legal.
struct Retry {
    static constexpr std::string_view type = "retry";
    using Reply = RetryReply;
    GameCode game;
    int ply = 0;
    std::optional<std::string> move;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("ply", self.ply);
        field("move", self.move);
    }
};

struct OpeningResult {
    Opening opening;  ///< A family, such as "Sicilian", with the code of its most played line.
    Color color = Color::white;
    Score score;

    static void fields(auto& self, auto& field) {
        field("opening", self.opening);
        field("color", self.color);
        field("score", self.score);
    }
};

struct OpeningResultsReply {
    static constexpr std::size_t most_rows = 40;
    std::vector<OpeningResult> results;  ///< The most played first. None if the server has no names.

    static void fields(auto& self, auto& field) { field("results", self.results); }
};

/// Over the player's own latest games.
struct GetOpeningResults : Bare {
    static constexpr std::string_view type = "opening_results";
    using Reply = OpeningResultsReply;
    static constexpr int most_games = 500;
};

}  // namespace chess::proto
