#pragma once

#include "server/app/worker_thread.hpp"
#include "server/service/ports/hasher.hpp"

namespace chess::server {

/// Argon2id at libsodium's interactive cost. This one blocks. Nothing if there is no memory for it.
std::optional<PasswordHash> argon2_hash(const Password& password);

/// One job at a time, on a thread of its own, so logins cost one hash's memory.
class Argon2Hasher final : public Hasher {
public:
    static constexpr std::size_t most_waiting = WorkerThread::most_waiting;

    explicit Argon2Hasher(Scheduler& scheduler) : scheduler_(scheduler), thread_(scheduler) {}

    void submit(Job job, std::function<void(const Answer&)> done) override;

private:
    Scheduler& scheduler_;
    WorkerThread thread_;
};

}  // namespace chess::server
