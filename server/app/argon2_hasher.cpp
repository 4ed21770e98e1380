#include "server/app/argon2_hasher.hpp"

#include <sodium.h>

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

void Argon2Hasher::submit(Job job, std::function<void(const Answer&)> done) {
    const bool is_taken = thread_.submit(
        [job = std::move(job), done]() -> Worker::Sequel { return [done, answer = carry_out(job)] { done(answer); }; });
    if (!is_taken) scheduler_.post([done = std::move(done)] { done(Failure::busy); });
}

}  // namespace chess::server
