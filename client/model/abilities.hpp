#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/model/wording/time_text.hpp"

namespace chess::client {

/// The time controls that a server takes for one way of starting a game: by default, all. `usual_pace` is always one.
struct PaceLimits {
    std::string_view subject = "a game";  ///< As in "Here a seek must have a clock".
    proto::Speed fastest = proto::Speed::bullet;
    bool allows_untimed = true;
    Millis initial_step{1};
    std::vector<Millis> other_initials;  ///< Those that are allowed though they are no multiple of the step.
    Millis increment_step{1};
    Millis largest_increment = proto::TimeControl::largest_increment;
    std::vector<int> days;  ///< For a move. Empty for any number.

    /// A sentence. Days take the place of the pace.
    std::optional<std::string> objection_to(const Pace& pace, std::optional<int> days_a_move = std::nullopt) const;

    /// That pace if it is allowed, and otherwise the usual one.
    Pace fitted(const Pace& pace) const { return objection_to(pace) ? usual_pace : pace; }

    /// The allowed preset after that pace, or before it.
    Pace next(const Pace& pace, int direction) const;
};

/// What a server allows, beside the features in its welcome. The defaults are those of chess-server.
struct Abilities {
    std::vector<std::string_view> requests;  ///< The types that it serves. Empty for all.
    PaceLimits seeks;
    PaceLimits challenges;
    PaceLimits computer_games;

    /// "The computer" is the server's, even if this machine has an engine.
    bool prefers_own_computer = false;

    /// While the player has any game in progress there, however slow, nothing may help them with any position.
    bool bars_all_help = false;

    /// True of the empty type, which is that of no request.
    bool takes(std::string_view type) const;

    /// Why no game with another player can be had at that pace.
    std::optional<std::string> objection_to(const Pace& pace, std::optional<int> days) const;
};

}  // namespace chess::client
