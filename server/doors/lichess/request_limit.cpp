#include "server/doors/lichess/request_limit.hpp"

#include <functional>

namespace chess::server::lichess {
namespace {

/// As a session does, a client may send so many seconds' worth of requests at once.
constexpr std::chrono::seconds burst{2};

std::size_t requests_in_burst(int per_second) {
    return static_cast<std::size_t>(per_second * burst.count());
}

/// A key of one size, however long a token the client sends.
std::size_t limit_key_of(const std::string& text) {
    return std::hash<std::string>()(text);
}

}  // namespace

RequestLimit::RequestLimit(int per_second)
    : requests_(requests_in_burst(per_second), burst), unknown_tokens_(requests_in_burst(per_second), burst) {}

bool RequestLimit::admit(const std::string& address, const std::optional<proto::Token>& token, Instant now) {
    if (token && unknown_tokens_.is_blocked(address, now) && !real_tokens_.is_blocked(limit_key_of(token->str()), now))
        return false;
    const std::size_t client = limit_key_of(address + ' ' + (token ? token->str() : ""));
    if (requests_.is_blocked(client, now)) return false;
    requests_.strike(client, now);
    return true;
}

void RequestLimit::on_real_token(const proto::Token& token, Instant now) {
    real_tokens_.strike(limit_key_of(token.str()), now);
}

}  // namespace chess::server::lichess
