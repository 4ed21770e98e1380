#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "common/channel/tls.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::server {

/// Does the arithmetic of TLS handshakes, on threads that yield to the loop. A step takes a handshake as far as the
/// bytes at hand allow, so no thread ever waits for a peer.
///
/// Under a crowd it spends its time on handshakes that will succeed: those that have been answered go before new ones,
/// and a new one whose peer has given up meanwhile is failed unread.
class HandshakePool {
public:
    /// Of new handshakes, and again of those that have been answered.
    static constexpr std::size_t most_waiting = 4096;
    static constexpr unsigned most_threads = 4;

    /// Until `done` is called, on the loop, the channel and what is under it are the pool's, and the socket must stay
    /// open. `done` is never destroyed on a thread of the pool's, so it may be what keeps them alive.
    struct Step {
        TlsChannel* channel = nullptr;
        int socket = -1;
        std::function<void(Channel::Status)> done;
    };

    /// One for each core but the loop's, within 1 and `most_threads`.
    static unsigned usual_threads();

    HandshakePool(Scheduler& scheduler, unsigned threads);
    HandshakePool(const HandshakePool&) = delete;
    HandshakePool& operator=(const HandshakePool&) = delete;
    ~HandshakePool();

    /// Returns false, and calls nothing, if too many are waiting.
    bool submit(Step step);

private:
    void work();

    Scheduler& scheduler_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Step> answered_;
    std::deque<Step> unanswered_;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace chess::server
