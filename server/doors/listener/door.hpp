#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "common/io/descriptor.hpp"
#include "server/doors/listener/ip_range.hpp"

namespace chess::server {

/// A connection's bytes, plain or in TLS, as a door may use them. Its functions mean what those of `Peer` do.
class ByteStream {
public:
    virtual ~ByteStream() = default;

    virtual void send(std::string_view bytes) = 0;
    virtual void hang_up() = 0;
    virtual void set_listening(bool listening) = 0;
    virtual bool is_encrypted() const = 0;
    virtual bool is_behind() const = 0;
};

/// Speaks one protocol on one connection: bytes in, and typed requests out. It lives as long as its stream.
class Door {
public:
    virtual ~Door() = default;

    virtual void on_bytes(std::string_view bytes) = 0;

    /// Asked once, with a look at what came first and before any TLS. A door that says yes gets the socket with all of
    /// that still unread, and is then closed.
    virtual bool wants_socket(std::string_view /*start*/) const { return false; }
    virtual void on_socket(io::Descriptor /*socket*/) {}

    /// The peer has said all that it will, and can still be sent to.
    virtual void on_end_of_input() = 0;
    virtual void on_closed() = 0;
};

/// Makes the door for a connection from that address. Without a door, the connection is closed.
using DoorFactory = std::function<std::unique_ptr<Door>(ByteStream&, const IpAddress&)>;

}  // namespace chess::server
