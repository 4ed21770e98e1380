#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "server/net/event_loop.hpp"

namespace chess::server {

class Service;

/// Accepts TCP connections and hands each to the service.
class Listener {
public:
    /// Without an address it listens on every interface, IPv4 and IPv6. Throws `std::runtime_error` with a line for
    /// the operator if it cannot.
    Listener(EventLoop& loop, Service& service, const std::optional<std::string>& address, std::uint16_t port);
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener();

    /// "ADDRESS:PORT", with the port that was picked if 0 was asked for.
    std::string endpoint() const;
    std::uint16_t port() const;

    /// Whether the text is an address that the constructor takes.
    static bool is_address(const std::string& text);

private:
    class Acceptor;
    std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace chess::server
