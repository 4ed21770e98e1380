#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/core/request.hpp"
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

}  // namespace chess::proto
