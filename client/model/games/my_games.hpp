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
        bool timed = false;  ///< It will not wait: it has a clock, or a tournament depends on it.
        std::string challenged;
        bool both_sides = false;
        bool in_tournament = false;
        std::optional<int> days;     ///< For each move of a correspondence game.
        std::optional<Instant> due;  ///< When those run out.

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
    bool note(const proto::State& state, const proto::PlayerId& me, Instant now);
    void clear() { games_.clear(); }

    /// Those in which it is the player's turn first, timed before untimed, and then by when a move is due.
    std::vector<Entry> sorted() const;
    bool has_game_under_way() const;
    bool awaits_opponent_in(const proto::GameCode& game) const;
    std::optional<proto::GameCode> timed_game_under_way() const;
    std::optional<proto::GameCode> tournament_game() const;

    /// In the order of `sorted`.
    std::vector<Entry> by_correspondence() const;
    bool are_all_by_correspondence() const { return !games_.empty() && by_correspondence().size() == games_.size(); }

    Engagement engagement() const;

private:
    std::map<proto::GameCode, Entry> games_;
};

}  // namespace chess::client
