#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string_view>

#include <asio/ip/tcp.hpp>

#include "server/doors/listener/proxy/proxy_header.hpp"
#include "server/service/core/connection_limit.hpp"
#include "server/service/core/throttle.hpp"
#include "server/service/ports/log.hpp"

namespace chess::server {

/// Takes the PROXY header off each connection from a named proxy, before there is a `Connection`, and reads no byte
/// beyond it. One without a good header is refused: if it were let in, a visitor could write their own.
class ProxyReception {
public:
    static constexpr std::chrono::seconds time_limit{5};
    static constexpr int most_waiting = 4096;

    using Admit = std::function<void(asio::ip::tcp::socket, const ProxyHeader&)>;

    /// The loop must not run once this is gone.
    ProxyReception(Admit admit, Log& log) : admit_(std::move(admit)), log_(log) {}

    void receive(asio::ip::tcp::socket socket, const IpAddress& proxy);

private:
    class Arrival;

    void warn(const IpAddress& proxy, std::string_view cause);

    Admit admit_;
    Log& log_;
    ConnectionLimit waiting_{most_waiting, most_waiting};
    Throttle<IpAddress> warnings_{1, std::chrono::minutes(1)};
};

}  // namespace chess::server
