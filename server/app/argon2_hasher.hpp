#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/service/ports/hasher.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::server {

/// Argon2id at libsodium's interactive cost. This one blocks. Nothing if there is no memory for it.
std::optional<PasswordHash> argon2_hash(const Password& password);

/// One job at a time, on a thread that yields to all others, so logins cost one hash's memory and no game its time.
class Argon2Hasher final : public Hasher {
public:
    static constexpr std::size_t most_waiting = 64;

    explicit Argon2Hasher(Scheduler& scheduler);
    Argon2Hasher(const Argon2Hasher&) = delete;
    Argon2Hasher& operator=(const Argon2Hasher&) = delete;
    ~Argon2Hasher() override;

    void submit(Job job, std::function<void(const Answer&)> done) override;

private:
    struct Waiting {
        Job job;
        std::function<void(const Answer&)> done;
    };

    void work();

    Scheduler& scheduler_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Waiting> waiting_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace chess::server
