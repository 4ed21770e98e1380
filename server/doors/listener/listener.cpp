#include "server/doors/listener/listener.hpp"

#include <algorithm>

#include "server/doors/listener/acceptor.hpp"
#include "server/doors/listener/connection.hpp"

namespace chess::server {

namespace {

Origin origin_of(const asio::ip::tcp::socket& peer, const std::vector<IpRange>& trusted) {
    std::error_code ignored;
    const asio::ip::address address = peer.remote_endpoint(ignored).address();
    const IpAddress bytes =
        (address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
            .to_bytes();
    return {.address = address_key_of(bytes),
            .trusted = std::ranges::any_of(trusted, [&](const IpRange& network) { return network.contains(bytes); }),
            .loopback = is_loopback(bytes)};
}

}  // namespace

Listener::Listener(EventLoop& loop, DoorFactory make_door, const TlsContext& tls, Log& log,
                   const ListenerOptions& options)
    : admission_(std::make_unique<Admission>(tls, loop)) {
    const auto admit = [this, &loop, make_door = std::move(make_door),
                        trusted = options.trusted](asio::ip::tcp::socket peer) {
        Origin origin = origin_of(peer, trusted);
        const auto connection = std::make_shared<Connection>(loop.context(), std::move(peer), *admission_);
        connection->start(make_door(*connection, std::move(origin)));
    };
    acceptor_ =
        std::make_unique<Acceptor>(loop.context(), Acceptor::Place{options.address, options.port, "--"}, log, admit);
}

Listener::~Listener() = default;

std::string Listener::endpoint() const {
    return acceptor_->endpoint();
}

std::uint16_t Listener::port() const {
    return acceptor_->port();
}

bool Listener::is_address(const std::string& text) {
    return Acceptor::read_address(text).has_value();
}

}  // namespace chess::server
