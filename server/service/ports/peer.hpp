#pragma once

#include <string>
#include <string_view>

namespace chess::server {

/// Where a connection comes from.
struct Origin {
    std::string address;   ///< Equal for connections that count as one address.
    bool trusted = false;  ///< Exempt from the limits on one address, connection or player.
    bool loopback = false;
};

/// The far end of one connection, as the service may use it. No call comes back into the service before it returns.
class Peer {
public:
    virtual ~Peer() = default;

    /// A peer that lets too much pile up unread is dropped.
    virtual void send(std::string_view line) = 0;

    /// Delivers what was sent, then closes.
    virtual void hang_up() = 0;

    /// While this is off, what the peer sends waits in the network.
    virtual void set_listening(bool listening) = 0;

    /// Known from its first line on.
    virtual bool is_encrypted() const = 0;

    /// Whether much of what was sent has yet to reach it.
    virtual bool is_behind() const = 0;
};

}  // namespace chess::server
