#pragma once

#include <optional>

#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// How a player is connected.
struct Connectivity {
    std::optional<Instant> away_since;
    Millis lag{};
};

/// All that a decision may know beyond the match itself.
struct MatchContext {
    Moment now;
    ByColor<Connectivity> seats;
    Millis idle_limit = std::chrono::days(30);  ///< For a game in which no clock runs.
    bool is_put_away = false;  ///< An offline game that is not on the screen. No pause ends while it is.

    /// In plies, and more than standard chess can last. A game of a variant that is not known to all is drawn there:
    /// where captured pieces come back, it could otherwise outgrow the largest message.
    int longest_variant_game = 12'000;
};

}  // namespace chess::server
