#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/channel/tls.hpp"
#include "server/doors/listener/door.hpp"
#include "server/doors/listener/event_loop.hpp"
#include "server/doors/listener/ip_range.hpp"
#include "server/service/ports/log.hpp"

namespace chess::server {

class Acceptor;
struct Admission;

struct ListenerOptions {
    std::optional<std::string> address;  ///< Without one, every interface, IPv4 and IPv6.
    std::uint16_t port = proto::default_port;
    std::vector<IpRange> trusted;
};

/// Where metrics are served. Without a port, they are not.
struct MetricsOptions {
    std::string address = "127.0.0.1";
    std::optional<std::uint16_t> port;
};

/// Accepts TCP connections and gives each a door. The loop must not run once this is gone.
class Listener {
public:
    /// Throws `std::runtime_error`, with a line for the operator, if it cannot listen.
    Listener(EventLoop& loop, DoorFactory make_door, const TlsContext& tls, Log& log, const ListenerOptions& options);
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener();

    /// "ADDRESS:PORT", with the port that was picked if 0 was asked for.
    std::string endpoint() const;
    std::uint16_t port() const;

    /// Whether the text is an address that the constructor takes.
    static bool is_address(const std::string& text);

private:
    std::unique_ptr<Admission> admission_;
    std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace chess::server
