#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/doors/lichess/shapes/players.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

// A game in short, as one of its players sees it. These are made from full states or outlines.
namespace chess::server::lichess {

struct OpponentJson {
    std::optional<std::string> id;
    std::string username;
    std::optional<int> rating;
    std::optional<int> rating_diff;
    std::optional<int> ai_level;

    static void fields(auto& self, auto& field) {
        field.or_null("id", self.id);
        field("username", self.username);
        field("rating", self.rating);
        field("ratingDiff", self.rating_diff);
        field("ai", self.ai_level);
    }
};

struct OwnGameJson {
    GameCode id;
    std::string fen;
    Color color = Color::white;
    std::string last_move;
    std::string_view source;
    std::optional<StatusJson> status;
    VariantJson variant;
    std::string_view speed;
    std::string perf;
    bool rated = false;
    bool has_moved = false;
    OpponentJson opponent;
    bool is_my_turn = false;
    std::optional<std::int64_t> seconds_left;
    std::optional<Color> winner;
    std::optional<int> rating;
    std::optional<int> rating_diff;
    std::optional<std::string> tournament;

    /// The two differ in little, but clients check each against its own schema.
    static OwnGameJson in_event(const proto::State& game, const PlayerId& player,
                                const std::vector<proto::RatingChange>& changes = {});
    static OwnGameJson in_list(const proto::State& game, const PlayerId& player);

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("gameId", self.id);
        field("fullId", self.id);
        field("fen", self.fen);
        field("color", self.color);
        field("lastMove", self.last_move);
        field("source", self.source);
        field("status", self.status);
        field("variant", self.variant);
        field("speed", self.speed);
        field("perf", self.perf);
        field("rated", self.rated);
        field("hasMoved", self.has_moved);
        field("opponent", self.opponent);
        field("isMyTurn", self.is_my_turn);
        field("secondsLeft", self.seconds_left);
        field("winner", self.winner);
        field("rating", self.rating);
        field("ratingDiff", self.rating_diff);
        field("tournamentId", self.tournament);
        field("compat", CompatJson());
    }
};

struct GameEventJson {
    std::string_view type;
    OwnGameJson game;

    static void fields(auto& self, auto& field) {
        field("type", self.type);
        field("game", self.game);
    }
};

struct PlayingJson {
    std::vector<OwnGameJson> games;
    std::int64_t my_turns = 0;

    static void fields(auto& self, auto& field) {
        field("nowPlaying", self.games);
        field("nbMyTurn", self.my_turns);
    }
};

/// A game against the computer that has just begun.
struct NewGameJson {
    OwnGameJson game;
    int turns = 0;
    WallTime created_at;
    Color to_move = Color::white;

    static NewGameJson of(const proto::State& game, const PlayerId& player);
    static void fields(auto& self, auto& field) {
        field("id", self.game.id);
        field("fullId", self.game.id);
        field("variant", self.game.variant);
        field("speed", self.game.speed);
        field("perf", self.game.perf);
        field("rated", self.game.rated);
        field("fen", self.game.fen);
        field("turns", self.turns);
        field("source", self.game.source);
        field("status", self.game.status);
        field("createdAt", self.created_at);
        field("player", self.to_move);
    }
};

}  // namespace chess::server::lichess
