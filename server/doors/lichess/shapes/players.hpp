#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "proto/history/look_ups.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server::lichess {

/// To Lichess, a player's id is their name in small letters.
std::string user_id_of(const PlayerInfo& player);

/// Nothing but for the server's computer.
std::optional<int> ai_level_of(const PlayerInfo& player);

/// For the shapes that need a number. A game has ratings only if it is rated, so others get a new player's.
proto::ShownRating rating_or_default(const PlayerInfo& player);

/// A player in a game or a challenge, or in a list.
struct PlayerJson {
    std::string id;
    std::string name;
    std::optional<std::string_view> title;
    std::optional<int> rating;
    bool provisional = false;
    std::optional<int> ai_level;

    static PlayerJson of(const PlayerInfo& player);
    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
        field("title", self.title);
        field("rating", self.rating);
        field.if_set("provisional", self.provisional);
        field("aiLevel", self.ai_level);
    }
};

struct UserStatusJson {
    PlayerJson player;
    bool online = false;
    bool playing = false;
    std::optional<GameCode> playing_id;

    static void fields(auto& self, auto& field) {
        PlayerJson::fields(self.player, field);
        field.if_set("online", self.online);
        field.if_set("playing", self.playing);
        field("playingId", self.playing_id);
    }
};

struct RatingJson {
    int games = 0;
    proto::ShownRating rating;
    int deviation = 0;
    int progress = 0;  ///< Over the last twelve games.

    static void fields(auto& self, auto& field) {
        field("games", self.games);
        field("rating", self.rating.value);
        field("rd", self.deviation);
        field("prog", self.progress);
        field.if_set("prov", self.rating.provisional);
    }
};

struct RatingsJson {
    std::vector<std::pair<std::string, RatingJson>> by_perf;

    static void fields(auto& self, auto& field) {
        for (const auto& [perf, rating] : self.by_perf) field(perf, rating);
    }
};

struct UserJson {
    PlayerJson player;
    RatingsJson perfs;
    std::string url;
    std::optional<std::string> playing;  ///< The URL of a listed game.

    static UserJson of(const proto::PlayerStatus& status, const std::string& site);
    static void fields(auto& self, auto& field) {
        field("id", self.player.id);
        field("username", self.player.name);
        field("title", self.player.title);
        field("perfs", self.perfs);
        field("url", self.url);
        field("playing", self.playing);
    }
};

/// Where a browser opens the game.
std::string url_of(const GameCode& game, const std::string& site);

}  // namespace chess::server::lichess
