#include "server/doors/listener/standby_door.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>
#include <sys/socket.h>

#include "proto/codec.hpp"
#include "server/doors/listener/first_bytes.hpp"

namespace chess::server {
namespace {

std::string standby_sign(WireProtocol protocol) {
    const std::string words = "This server is a standby, and takes no players just now.";
    if (protocol == WireProtocol::ssh) return words + "\r\n";
    if (protocol == WireProtocol::json_lines) return proto::encode(Refusal{ErrorCode::unavailable, words});
    return fmt::format(
        "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nRetry-After: 1\r\nConnection: "
        "close\r\n\r\n{}\n",
        words);
}

}  // namespace

StandbyDoor::StandbyDoor(ByteStream& stream, ConnectionLimit::Slot slot) : stream_(stream), slot_(std::move(slot)) {
    stream_.hang_up();  // Which leaves the peer a moment to speak, and no more.
}

void StandbyDoor::on_bytes(std::string_view bytes) {
    if (std::exchange(has_answered_, true)) return;
    stream_.send(standby_sign(protocol_of(bytes).value_or(WireProtocol::json_lines)));
}

bool StandbyDoor::wants_socket(std::string_view start) const {
    return start.starts_with(tls_handshake_record);
}

/// Closing on unread input is a reset, which a client takes for a server that knows no TLS.
void StandbyDoor::on_socket(io::Descriptor socket) {
    std::array<char, 4096> discarded{};
    recv(socket.number(), discarded.data(), discarded.size(), MSG_DONTWAIT);
}

}  // namespace chess::server
