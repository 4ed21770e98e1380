#include "tests/bench/load/spectator_thread.hpp"

#include <thread>

#include "tests/bench/load/loop.hpp"

namespace chess::load {

SpectatorThread::SpectatorThread(const LinkContext& players, int size, PassiveClient::Seat seat)
    : seat_(std::move(seat)) {
    const LinkContext link_context{context_, players.port, players.tls, tally_};
    recruit(context_, passive_clients_, size, [&](int number) {
        const bool is_deaf = number % 10 == 9;
        readers_ += is_deaf ? 0 : 1;
        passive_clients_.emplace_back(link_context, &seat_, is_deaf);
    });
}

void SpectatorThread::watch(int plies) {
    thread_ = std::jthread([this, wanted = readers_ * plies](const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { context_.stop(); });
        if (!run_until(context_, [&] { return stop.stop_requested() || tally_.delays.count() >= wanted; }))
            tally_.fail("a move never came", wanted - tally_.delays.count());
    });
}

Measurements SpectatorThread::leave() {
    thread_.join();
    return tally_;
}

}  // namespace chess::load
