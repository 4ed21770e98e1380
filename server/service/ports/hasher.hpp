#pragma once

#include <functional>

#include "server/domain/accounts/password.hpp"

namespace chess::server {

/// Does the slow work on passwords away from the event loop. Callbacks run on the loop, never from within the call.
class Hasher {
public:
    struct Job {
        /// The first must match the second, or the job fails.
        std::optional<std::pair<Password, PasswordHash>> check;
        std::optional<Password> to_hash;
    };

    enum class Failure : std::uint8_t { mismatch, busy };

    /// The hash is empty if none was asked for.
    using Answer = Result<PasswordHash, Failure>;

    virtual ~Hasher() = default;
    virtual void submit(Job job, std::function<void(const Answer&)> done) = 0;
};

}  // namespace chess::server
