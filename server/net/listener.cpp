#include "server/net/listener.hpp"

#include <algorithm>
#include <sstream>
#include <system_error>

#include <asio/ip/v6_only.hpp>
#include <fmt/core.h>
#include <fmt/format.h>

#include "server/net/connection.hpp"
#include "server/service/service.hpp"

namespace chess::server {
namespace {

using asio::ip::tcp;

std::string to_string(const tcp::endpoint& endpoint) {
    return (std::ostringstream() << endpoint).str();
}

asio::ip::address read_address(const std::string& text, std::error_code& error) {
    return asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
}

Origin origin_of(const tcp::socket& peer, const std::vector<Network>& trusted) {
    std::error_code ignored;
    const asio::ip::address address = peer.remote_endpoint(ignored).address();
    const IpAddress bytes =
        (address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
            .to_bytes();
    return {.address = household_of(bytes),
            .trusted = std::ranges::any_of(trusted, [&](const Network& network) { return network.contains(bytes); }),
            .loopback = is_loopback(bytes)};
}

std::string advice_for(const std::error_code& error) {
    if (error == asio::error::address_in_use)
        return "the port is in use; stop what holds it, or choose another with --port";
    if (error == asio::error::access_denied)
        return "this user may not use that port; choose one above 1023 with --port";
    if (error.value() == EADDRNOTAVAIL) return "this machine has no such address; check --bind";
    return error.message();
}

}  // namespace

class Listener::Acceptor {
public:
    Acceptor(asio::io_context& context, Service& service, const TlsContext& tls, Log& log, std::vector<Network> trusted)
        : socket_(context), pause_(context), service_(service), tls_(tls), log_(log), trusted_(std::move(trusted)) {}

    void listen(tcp::endpoint endpoint, bool may_fall_back_to_v4) {
        std::error_code error;
        socket_.open(endpoint.protocol(), error);
        if (error && may_fall_back_to_v4) endpoint.address(asio::ip::address_v4::any());
        try {
            if (!socket_.is_open()) socket_.open(endpoint.protocol());
            socket_.set_option(tcp::acceptor::reuse_address(true));
            if (endpoint.address().is_v6()) socket_.set_option(asio::ip::v6_only(false));
            socket_.bind(endpoint);
            socket_.listen();
        } catch (const std::system_error& failure) {
            throw std::runtime_error(
                fmt::format("cannot listen on {}: {}", to_string(endpoint), advice_for(failure.code())));
        }
        accept();
    }

    tcp::endpoint endpoint() const { return socket_.local_endpoint(); }

private:
    void accept() {
        socket_.async_accept([this](const std::error_code& error, tcp::socket peer) {
            if (error == asio::error::operation_aborted) return;
            if (error) return pause(error);
            Origin origin = origin_of(peer, trusted_);
            const auto connection = std::make_shared<Connection>(std::move(peer), tls_);
            connection->start(service_.connect(*connection, std::move(origin)));
            accept();
        });
    }

    /// What made `accept` fail, such as a lack of file descriptors, would make it fail again at once.
    void pause(const std::error_code& cause) {
        if (const Instant now = std::chrono::steady_clock::now(); now >= quiet_until_) {
            log_.warn(fmt::format("cannot accept connections for now: {}", cause.message()));
            quiet_until_ = now + std::chrono::minutes(1);
        }
        pause_.expires_after(std::chrono::milliseconds(100));
        pause_.async_wait([this](const std::error_code& cancelled) {
            if (!cancelled) accept();
        });
    }

    tcp::acceptor socket_;
    asio::steady_timer pause_;
    Service& service_;
    const TlsContext& tls_;
    Log& log_;
    std::vector<Network> trusted_;
    Instant quiet_until_;
};

Listener::Listener(EventLoop& loop, Service& service, const TlsContext& tls, Log& log, const ListenerOptions& options)
    : acceptor_(std::make_unique<Acceptor>(loop.context(), service, tls, log, options.trusted)) {
    const std::string address = options.address.value_or("::");
    std::error_code error;
    const tcp::endpoint endpoint(read_address(address, error), options.port);
    if (error) throw std::runtime_error("cannot listen on " + text::quoted(address) + ": not an IP address");
    acceptor_->listen(endpoint, !options.address);
}

Listener::~Listener() = default;

std::string Listener::endpoint() const {
    return to_string(acceptor_->endpoint());
}
std::uint16_t Listener::port() const {
    return acceptor_->endpoint().port();
}

bool Listener::is_address(const std::string& text) {
    std::error_code error;
    read_address(text, error);
    return !error;
}

}  // namespace chess::server
