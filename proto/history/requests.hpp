#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/core/request.hpp"
#include "proto/game/state.hpp"
#include "proto/history/records.hpp"

// Requests for ratings and finished games.
namespace chess::proto {

struct ProfileReply {
    Profile profile;

    static void fields(auto& self, auto& field) { field("profile", self.profile); }
};

struct GetProfile {
    static constexpr std::string_view type = "profile";
    using Reply = ProfileReply;
    std::optional<std::string> name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct LeadersReply {
    std::vector<PlayerInfo> leaders;

    static void fields(auto& self, auto& field) { field("leaders", self.leaders); }
};

struct GetLeaders {
    static constexpr std::string_view type = "leaderboard";
    using Reply = LeadersReply;
    static constexpr int most_players = 100;
    Category category = Category::blitz;

    static void fields(auto& self, auto& field) { field("category", self.category); }
};

struct SummaryReply {
    GameSummary summary;
    Score score;  ///< Of its White against its Black.

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("score", self.score);
    }
};

struct GetSummary : AboutGame {
    static constexpr std::string_view type = "summary";
    using Reply = SummaryReply;
};

struct HistoryReply {
    History history;

    static void fields(auto& self, auto& field) { field("history", self.history); }
};

struct GetHistory {
    static constexpr std::string_view type = "history";
    using Reply = HistoryReply;
    std::optional<Bookmark> from;

    static void fields(auto& self, auto& field) { field("from", self.from); }
};

struct ExportReply {
    std::string pgn;
    std::optional<Bookmark> next;

    static void fields(auto& self, auto& field) {
        field("pgn", self.pgn);
        field("next", self.next);
    }
};

struct ExportGames : GetHistory {
    static constexpr std::string_view type = "export";
    using Reply = ExportReply;
};

struct ReplayPosition {
    std::string fen;
    bool check = false;
    std::optional<LastMove> move;    ///< The one that led to it. The start has none.
    std::optional<Opening> opening;  ///< In a replay, if this very position has a name.
    std::optional<Millis> clock;     ///< In a replay of a timed game: what the mover had left.

    static void fields(auto& self, auto& field) {
        field("fen", self.fen);
        field("check", self.check);
        field("move", self.move);
        field("opening", self.opening);
        field("clock_ms", self.clock);
    }
};

struct ReplayReply {
    static constexpr int most_positions = 1000;
    std::vector<ReplayPosition> positions;
    std::optional<int> next;

    static void fields(auto& self, auto& field) {
        field("positions", self.positions);
        field("next", self.next);
    }
};

/// For a client that holds no rules of chess.
struct GetReplay {
    static constexpr std::string_view type = "replay";
    using Reply = ReplayReply;
    GameCode game;
    int from = 0;  ///< In plies.

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field.or_default("from", self.from);
    }
};

}  // namespace chess::proto
