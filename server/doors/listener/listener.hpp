#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/channel/tls.hpp"
#include "server/doors/listener/door.hpp"
#include "server/doors/listener/event_loop.hpp"
#include "server/doors/listener/known_networks.hpp"
#include "server/service/ports/log.hpp"

namespace chess::server {

struct ListeningPlace {
    std::optional<std::string> address;  ///< Without one, every interface, IPv4 and IPv6.
    std::uint16_t port = 0;
    std::string option_prefix;            ///< Of `bind` and `port`, for advice.
    std::vector<IpRange> header_senders;  ///< Their connections get a door as those of the visitor whom they name.
};

struct ListenerOptions {
    std::optional<std::string> address;  ///< Without one, every interface, IPv4 and IPv6.
    std::uint16_t port = proto::default_port;
    KnownNetworks networks;
    std::vector<IpRange> header_senders;  ///< Proxies that start each connection with a PROXY header.

    ListeningPlace place() const {
        return {.address = address, .port = port, .option_prefix = "--", .header_senders = header_senders};
    }
};

/// Where metrics are served. Without a port, they are not.
struct MetricsOptions {
    std::string address = "127.0.0.1";
    std::optional<std::uint16_t> port;
};

/// Accepts TCP connections, plain or in TLS, and gives each a door. The loop must not run once this is gone.
class Listener {
public:
    struct Endpoint {
        std::string text;        ///< "ADDRESS:PORT"
        std::uint16_t port = 0;  ///< The one that was picked, if 0 was asked for.
    };

    Listener(EventLoop& loop, const TlsContext& tls, Log& log);
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener();

    /// Throws `std::runtime_error`, with a line for the operator, if it cannot.
    Endpoint listen(const ListeningPlace& place, DoorFactory make_door);

    /// Gives up its ports. The connections go on.
    void stop_listening();

    /// Serves a connected stream socket of any family as if it had been accepted.
    void adopt(io::Descriptor socket, const std::function<std::unique_ptr<Door>(ByteStream&)>& make_door);

    /// Whether the text is an address that `listen` takes.
    static bool is_address(const std::string& text);

private:
    struct Sockets;

    EventLoop& loop_;
    Log& log_;
    std::unique_ptr<Sockets> sockets_;
};

}  // namespace chess::server
