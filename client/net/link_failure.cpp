#include "client/net/link_failure.hpp"

#include <fmt/core.h>

namespace chess::client {

std::string explain(LinkFailure failure, const Address& address) {
    const std::string where = address.str();
    switch (failure) {
        case LinkFailure::unknown_host:
            return fmt::format("Cannot find a host named {}. Check the spelling, and that you are online.",
                               address.host);
        case LinkFailure::refused:
            return fmt::format("No server is listening at {}. Check that chess-server is running there, and the port.",
                               where);
        case LinkFailure::unreachable:
            return fmt::format("Cannot reach {}. Check the address, and your network or VPN.", where);
        case LinkFailure::no_answer:
            return fmt::format(
                "No answer from {}. The server may be down or stuck, a firewall may be in the way, or "
                "its router may not forward the port.",
                where);
        case LinkFailure::not_a_chess_server:
            return fmt::format("What answers at {} is not a chess server, or one without TLS. Check the port.", where);
        case LinkFailure::lost: break;
    }
    return fmt::format("Lost the connection to {}. The server may have stopped, or the network may be down.", where);
}

}  // namespace chess::client
