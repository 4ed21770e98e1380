#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "tests/bench/load/player_pair.hpp"

namespace chess::load {

/// Timed games over TLS, always close to the flag: each player has a second, thinks for half of it, and gets that back.
class Bystanders {
public:
    static constexpr Millis thought{500};

    /// The games are long enough for `longest_play`. Throws if they cannot be started.
    Bystanders(std::uint16_t port, int games, Millis longest_play);

    /// Plays until the condition holds and no move is on its way. Returns each move's time to the opponent.
    DelayHistogram play_until(const std::function<bool()>& is_over);

    /// Games that a flag, or anything else, has ended. `errors` says what.
    std::int64_t lost() const;
    const auto& errors() const { return measurements_.errors; }

private:
    /// Sends the moves that are due, and returns when the next one is.
    Instant play_due_moves();

    asio::io_context context_{1};
    TlsContext tls_ = TlsContext::for_client(false);
    Measurements measurements_;
    Plan plan_;
    std::vector<Line> lines_;
    std::deque<PlayerPair> pairs_;
    std::vector<std::optional<Instant>> due_;  ///< For each game, unless its move is on its way.
};

}  // namespace chess::load
