#pragma once

#include "server/doors/listener/door.hpp"
#include "server/service/core/connection_limit.hpp"

namespace chess::server {

/// All that a server without the lead has for a player: it says so in their protocol, and hangs up.
///
/// A peer that wants TLS is only closed. The certificate that it knows is the leader's, and another would alarm it.
class StandbyDoor final : public Door {
public:
    StandbyDoor(ByteStream& stream, ConnectionLimit::Slot slot);

    void on_bytes(std::string_view bytes) override;
    bool wants_socket(std::string_view start) const override;
    void on_socket(io::Descriptor socket) override;
    void on_end_of_input() override {}
    void on_closed() override {}

private:
    ByteStream& stream_;
    ConnectionLimit::Slot slot_;
    bool has_answered_ = false;
};

}  // namespace chess::server
