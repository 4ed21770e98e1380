#pragma once

#include <cstdint>
#include <deque>
#include <thread>

#include "tests/bench/load/onlooker.hpp"

namespace chess::load {

/// The spectators of one game. They read on a thread of their own, so as not to hold up the players' stopwatch.
class Crowd {
public:
    /// Returns once all are watching. Every tenth never reads again.
    Crowd(const Stage& players, int size, Onlooker::Seat seat);

    /// Starts the thread, which ends once every reader has had that many plies.
    void watch(int plies);
    Tally leave();

private:
    asio::io_context context_{1};
    Tally tally_;
    Onlooker::Seat seat_;
    std::deque<Onlooker> onlookers_;
    std::int64_t readers_ = 0;
    std::jthread thread_;
};

}  // namespace chess::load
