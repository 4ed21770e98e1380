#include "common/channel/channel.hpp"

#include <cerrno>

#include <sys/socket.h>

namespace chess {
namespace {

Channel::Transfer outcome_of(ssize_t count, Channel::Status if_blocked) {
    if (count >= 0) return {.count = static_cast<std::size_t>(count)};
    return {.status = errno == EAGAIN || errno == EINTR ? if_blocked : Channel::Status::failed};
}

}  // namespace

Channel::Transfer PlainChannel::read(std::span<char> buffer) {
    const auto count = recv(socket_, buffer.data(), buffer.size(), 0);
    return count == 0 ? Transfer{.status = Status::ended} : outcome_of(count, Status::wants_input);
}

Channel::Transfer PlainChannel::write(std::string_view bytes) {
    return outcome_of(send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), Status::wants_output);
}

void PlainChannel::finish() {
    shutdown(socket_, SHUT_WR);
}

}  // namespace chess
