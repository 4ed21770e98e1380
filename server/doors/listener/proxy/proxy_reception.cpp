#include "server/doors/listener/proxy/proxy_reception.hpp"

#include <array>

#include <asio/steady_timer.hpp>
#include <fmt/format.h>

#include "proto/codec.hpp"

namespace chess::server {

using asio::ip::tcp;

/// One connection whose header has yet to come whole. It keeps itself alive until then.
class ProxyReception::Arrival : public std::enable_shared_from_this<Arrival> {
public:
    Arrival(ProxyReception& reception, tcp::socket socket, const IpAddress& proxy, ConnectionLimit::Slot slot)
        : reception_(reception),
          socket_(std::move(socket)),
          deadline_(socket_.get_executor(), time_limit),
          proxy_(proxy),
          slot_(std::move(slot)) {}

    void start() {
        std::error_code ignored;
        socket_.non_blocking(true, ignored);
        deadline_.async_wait([self = shared_from_this()](const std::error_code& cancelled) {
            if (!cancelled && self->socket_.is_open())
                self->refuse(fmt::format("none came within {} seconds", time_limit.count()));
        });
        read();
    }

private:
    void read() {
        std::error_code error;
        const std::size_t count = socket_.receive(room(), tcp::socket::message_peek, error);
        if (error == asio::error::would_block) return await_input();
        if (error) return close();  // Such as a health check that only connects.

        const auto header = read_proxy_header({bytes_.data(), taken_ + count});
        const std::size_t wanted = header && *header ? (*header)->length - taken_ : count;
        taken_ += socket_.receive(asio::buffer(room(), wanted), 0, error);
        if (error) return close();
        if (!header) return await_input();
        if (!*header) return refuse(header->error());
        deadline_.cancel();
        reception_.admit_(std::move(socket_), **header);
    }

    asio::mutable_buffer room() { return asio::buffer(bytes_) + taken_; }

    void await_input() {
        socket_.async_wait(tcp::socket::wait_read, [self = shared_from_this()](const std::error_code& /*error*/) {
            if (self->socket_.is_open()) self->read();
        });
    }

    /// The line is for someone on the proxy's machine who has connected directly.
    void refuse(std::string_view cause) {
        reception_.warn(proxy_, cause);
        const std::string line = proto::encode(Refusal{
            ErrorCode::bad_request, "This address is a proxy's, so its connections must start with a PROXY header."});
        std::error_code ignored;
        socket_.send(asio::buffer(line), 0, ignored);
        close();
    }

    void close() {
        std::error_code ignored;
        socket_.close(ignored);
        deadline_.cancel();
    }

    ProxyReception& reception_;
    tcp::socket socket_;
    asio::steady_timer deadline_;
    IpAddress proxy_;
    ConnectionLimit::Slot slot_;
    std::array<char, ProxyHeader::longest> bytes_{};
    std::size_t taken_ = 0;
};

void ProxyReception::receive(tcp::socket socket, const IpAddress& proxy) {
    auto slot = waiting_.take({});
    if (!slot) return warn(proxy, fmt::format("{} others have yet to send theirs", most_waiting));
    std::make_shared<Arrival>(*this, std::move(socket), proxy, std::move(*slot))->start();
}

void ProxyReception::warn(const IpAddress& proxy, std::string_view cause) {
    const Instant now = std::chrono::steady_clock::now();
    if (warnings_.is_blocked(proxy, now)) return;
    warnings_.strike(proxy, now);
    log_.warn(fmt::format("refused a connection from {}, which --proxy-protocol names, for want of a PROXY header: {}",
                          text_of(proxy), cause));
}

}  // namespace chess::server
