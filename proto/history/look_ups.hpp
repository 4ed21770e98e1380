#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/core/request.hpp"
#include "proto/game/state.hpp"
#include "proto/history/records.hpp"

// What any guest may learn of a player or, given its code, of a game.
namespace chess::proto {

struct PlayerStatus {
    Profile profile;  ///< Without standings, unless they were asked for.
    bool online = false;
    bool playing = false;          ///< In a game that is under way, and not by correspondence.
    std::optional<GameCode> game;  ///< That game, if it is listed.

    static void fields(auto& self, auto& field) {
        field("profile", self.profile);
        field("online", self.online);
        field("playing", self.playing);
        field("game", self.game);
    }
};

struct PlayerStatuses {
    std::vector<PlayerStatus> statuses;

    static void fields(auto& self, auto& field) { field("statuses", self.statuses); }
};

/// Accounts, and guests who are online, in the order asked. Other names are left out.
struct LookUpPlayers {
    static constexpr std::string_view type = "look_up_players";
    using Reply = PlayerStatuses;
    static constexpr bool is_public = true;
    static constexpr std::size_t most_names = 300;
    std::vector<std::string> names;
    bool standings = false;

    static void fields(auto& self, auto& field) {
        field("names", self.names);
        field.if_set("standings", self.standings);
    }
};

/// The bots that are online, by name, with their standings.
struct ListBots {
    static constexpr std::string_view type = "bots";
    using Reply = PlayerStatuses;
    static constexpr bool is_public = true;
    static constexpr int most_bots = 512;
    int most = most_bots;

    static void fields(auto& self, auto& field) { field.within("most", self.most, 1, most_bots); }
};

/// All that is kept of a game. Its clocks are as the last event left them.
struct GameRecord {
    State state;  ///< Full but for `moves`, `legal` and `rules`.
    WallTime changed_at;
    std::vector<std::string> san;
    std::vector<Millis> clocks;  ///< What the mover had left after each move.
    std::vector<RatingChange> changes;
    std::string pgn;
    int opening_ply = 0;  ///< After so many plies, the game had its state's opening.

    static void fields(auto& self, auto& field) {
        field("state", self.state);
        field("changed_at", self.changed_at);
        field("san", self.san);
        field("clocks", self.clocks);
        field("changes", self.changes);
        field("pgn", self.pgn);
        field("opening_ply", self.opening_ply);
    }
};

struct GetRecord {
    static constexpr std::string_view type = "record";
    using Reply = GameRecord;
    static constexpr bool is_public = true;
    GameCode game;
    bool clocks = false;   ///< As `clocks`, and in the PGN.
    bool opening = false;  ///< In the state, and in the PGN.

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field.if_set("clocks", self.clocks);
        field.if_set("opening", self.opening);
    }
};

}  // namespace chess::proto
