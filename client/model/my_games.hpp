#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/model/identity.hpp"
#include "proto/game/state.hpp"

namespace chess::client {

/// The player's unfinished games, in brief.
class MyGames {
public:
    static constexpr std::size_t most = 1000;

    struct Entry {
        proto::GameCode code;
        std::string opponent;  ///< Empty while the seat is free.
        bool my_turn = false;
        bool timed = false;
        std::string challenged;
        bool both_sides = false;

        bool has_started() const { return !opponent.empty(); }
        std::string title() const {
            if (both_sides) return "Both sides";
            if (has_started()) return "Against " + opponent;
            return challenged.empty() ? "Invitation" : "Challenge to " + challenged;
        }
        std::string_view turn() const {
            if (!has_started()) return "waiting";
            return my_turn ? "your turn" : "their turn";
        }
    };

    /// Returns true if this state is the first to show one of the player's games under way.
    bool note(const proto::State& state, const proto::PlayerId& me);
    void clear() { games_.clear(); }

    /// Those in which it is the player's turn first, timed before untimed.
    std::vector<Entry> sorted() const;
    std::optional<proto::GameCode> timed_game_under_way() const;
    Engagement engagement() const;

private:
    std::map<proto::GameCode, Entry> games_;
};

}  // namespace chess::client
