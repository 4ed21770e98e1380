#pragma once

#include <vector>

#include "proto/club/moderation.hpp"
#include "proto/game/state.hpp"
#include "proto/lobby/events.hpp"

// Asking how games stand, without being told of them from then on.
namespace chess::proto {

struct StateReply {
    State state;  ///< A full one.

    static void fields(auto& self, auto& field) { field("state", self.state); }
};

struct GetState : AboutGame {
    static constexpr std::string_view type = "game_state";
    using Reply = StateReply;
};

struct Ongoing {
    static constexpr std::size_t most_games = 500;
    std::vector<State> states;  ///< Full but for `moves`, `legal` and `rules`. Those that wait for an opponent too.
    std::vector<Challenged> challenges;

    static void fields(auto& self, auto& field) {
        field("states", self.states);
        field("challenges", self.challenges);
    }
};

/// The player's unfinished games, and the challenges that wait for them.
struct GetOngoing : Bare {
    static constexpr std::string_view type = "ongoing";
    using Reply = Ongoing;
};

struct GameChat {
    std::vector<ChatLine> chat;

    static void fields(auto& self, auto& field) { field("chat", self.chat); }
};

/// The last lines of a game that the player's open connections were sent. Chat is not stored.
struct GetChat : AboutGame {
    static constexpr std::string_view type = "game_chat";
    using Reply = GameChat;
};

}  // namespace chess::proto
