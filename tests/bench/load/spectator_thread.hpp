#pragma once

#include <cstdint>
#include <deque>
#include <thread>

#include "tests/bench/load/passive_client.hpp"

namespace chess::load {

/// The spectators of one game. They read on a thread of their own, so as not to hold up the players' stopwatch.
class SpectatorThread {
public:
    /// Returns once all are watching. Every tenth never reads again.
    SpectatorThread(const LinkContext& players, int size, PassiveClient::Seat seat);

    /// Starts the thread, which ends once every reader has had that many plies.
    void watch(int plies);
    Measurements leave();

private:
    asio::io_context context_{1};
    Measurements tally_;
    PassiveClient::Seat seat_;
    std::deque<PassiveClient> passive_clients_;
    std::int64_t readers_ = 0;
    std::jthread thread_;
};

}  // namespace chess::load
