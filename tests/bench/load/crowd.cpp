#include "tests/bench/load/crowd.hpp"

#include <thread>

#include "tests/bench/load/loop.hpp"

namespace chess::load {

Crowd::Crowd(const Stage& players, int size, Onlooker::Seat seat) : seat_(std::move(seat)) {
    const Stage stage{context_, players.port, players.tls, tally_};
    recruit(context_, onlookers_, size, [&](int number) {
        const bool is_deaf = number % 10 == 9;
        readers_ += is_deaf ? 0 : 1;
        onlookers_.emplace_back(stage, &seat_, is_deaf);
    });
}

void Crowd::watch(int plies) {
    thread_ = std::jthread([this, wanted = readers_ * plies](const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { context_.stop(); });
        if (!run_until(context_, [&] { return stop.stop_requested() || tally_.delays.count() >= wanted; }))
            tally_.fail("a move never came", wanted - tally_.delays.count());
    });
}

Tally Crowd::leave() {
    thread_.join();
    return tally_;
}

}  // namespace chess::load
