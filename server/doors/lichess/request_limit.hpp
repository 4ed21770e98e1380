#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "proto/core/vocabulary.hpp"
#include "server/service/core/throttle.hpp"

namespace chess::server::lichess {

/// The limit on requests, since a session's own means nothing where each request has a new one.
///
/// It is for each address and token. The tokens that an address makes up share one, and while that is used up, only
/// tokens that have lately proved real are let in from there: a neighbour's mistake must not stop a game.
class RequestLimit {
public:
    explicit RequestLimit(int per_second);

    /// Counts the request if it is admitted.
    bool admit(const std::string& address, const std::optional<proto::Token>& token, Instant now);

    void on_real_token(const proto::Token& token, Instant now);
    void on_unknown_token(const std::string& address, Instant now) { unknown_tokens_.strike(address, now); }

private:
    Throttle<std::size_t> requests_;
    Throttle<std::string> unknown_tokens_;  ///< By address.

    /// It serves as a set that forgets: a token is "blocked" for an hour after it has worked.
    Throttle<std::size_t> real_tokens_{1, std::chrono::hours(1)};
};

}  // namespace chess::server::lichess
