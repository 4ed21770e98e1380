#include "server/app/argon2_hasher.hpp"

#include <mutex>

#include <sodium.h>

#include "common/base/thread_priority.hpp"

namespace chess::server {
namespace {

Hasher::Answer carry_out(const Hasher::Job& job) {
    if (job.check) {
        const std::string& typed = job.check->first.reveal();
        errno = 0;
        if (crypto_pwhash_str_verify(job.check->second.str().c_str(), typed.data(), typed.size()) != 0)
            return errno == ENOMEM ? Hasher::Failure::busy : Hasher::Failure::mismatch;
    }
    const auto hash = job.to_hash ? argon2_hash(*job.to_hash) : PasswordHash();
    return hash ? Hasher::Answer(*hash) : Hasher::Failure::busy;
}

}  // namespace

std::optional<PasswordHash> argon2_hash(const Password& password) {
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    const std::string& text = password.reveal();
    if (crypto_pwhash_str_alg(hash.data(), text.data(), text.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0)
        return std::nullopt;
    return PasswordHash(hash.data());
}

Argon2Hasher::Argon2Hasher(Scheduler& scheduler) : scheduler_(scheduler), thread_([this] { work(); }) {}

Argon2Hasher::~Argon2Hasher() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Argon2Hasher::submit(Job job, std::function<void(const Answer&)> done) {
    const std::lock_guard lock(mutex_);
    if (waiting_.size() >= most_waiting) return scheduler_.post([done = std::move(done)] { done(Failure::busy); });
    waiting_.push_back({std::move(job), std::move(done)});
    wake_.notify_one();
}

void Argon2Hasher::work() {
    yield_to_other_threads();
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) return;
        Waiting next = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        scheduler_.post([done = std::exchange(next.done, {}), answer = carry_out(next.job)] { done(answer); });
    }
}

}  // namespace chess::server
