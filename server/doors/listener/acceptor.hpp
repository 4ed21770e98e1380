#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "common/base/time.hpp"
#include "server/doors/listener/listener.hpp"
#include "server/service/core/throttle.hpp"
#include "server/service/ports/log.hpp"

namespace chess::server {

/// A listening socket that keeps accepting, whatever goes wrong.
class Acceptor {
public:
    /// Throws `std::runtime_error`, with a line for the operator, if it cannot listen.
    Acceptor(asio::io_context& context, const ListeningPlace& place, Log& log,
             std::function<void(asio::ip::tcp::socket)> on_peer);

    std::string endpoint() const;
    std::uint16_t port() const { return socket_.local_endpoint().port(); }

    /// Gives up the port. The loop may go on running.
    void close();

    static std::optional<asio::ip::address> read_address(const std::string& text);

private:
    void accept();
    void pause(const std::error_code& cause);

    asio::ip::tcp::acceptor socket_;
    asio::steady_timer pause_;
    Log& log_;
    std::function<void(asio::ip::tcp::socket)> on_peer_;
    Throttle<std::error_code> warnings_{1, std::chrono::minutes(1)};  ///< Leaves the log's own limit to other news.
};

}  // namespace chess::server
