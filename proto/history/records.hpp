#pragma once

#include "common/chess/outcome.hpp"
#include "proto/core/vocabulary.hpp"

// What a server remembers of finished games.

namespace chess::proto {

struct RatingChange {
    Color color = Color::white;
    int before = 0;
    int after = 0;

    static void fields(auto& self, auto& field) {
        field("color", self.color);
        field("before", self.before);
        field("after", self.after);
    }
};

/// A finished game without its moves.
struct GameSummary {
    GameCode game;
    WallTime finished_at;
    ByColor<PlayerInfo> players;
    VariantName variant;
    std::optional<TimeControl> clock;
    bool rated = false;
    std::string result;
    std::optional<Reason> reason;
    std::vector<RatingChange> changes;
    std::optional<int> days;
    std::optional<WallTime> opened_at;  ///< As in a state. An older server does not say.

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("finished_at", self.finished_at);
        field("white", self.players.white);
        field("black", self.players.black);
        field("variant", self.variant);
        field("clock", self.clock);
        field.if_set("rated", self.rated);
        field("result", self.result);
        field("reason", self.reason);
        field("changes", self.changes);
        field("days", self.days);
        field("opened_at", self.opened_at);
    }
};

/// All the games between two players, seen from one of them.
struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    static void fields(auto& self, auto& field) {
        field("wins", self.wins);
        field("draws", self.draws);
        field("losses", self.losses);
    }
};

/// Says where a history goes on. Only the server can read it.
using Bookmark = std::int64_t;

struct History {
    static constexpr int most_games = 10;
    std::vector<GameSummary> games;  ///< The latest first.
    std::optional<Bookmark> next;

    static void fields(auto& self, auto& field) {
        field("games", self.games);
        field("next", self.next);
    }
};

/// A player's standing in one category.
struct Standing {
    static constexpr int longest_course = 60;
    Category category = Category::blitz;
    ShownRating rating;
    int deviation = 0;
    int games = 0;
    std::vector<int> course;  ///< The latest ratings, oldest first.

    static void fields(auto& self, auto& field) {
        field("category", self.category);
        field("rating", self.rating);
        field("deviation", self.deviation);
        field("games", self.games);
        field("course", self.course);
    }
};

struct Profile {
    PlayerInfo player;
    std::vector<Standing> standings;

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("standings", self.standings);
    }
};

}  // namespace chess::proto
