#include "server/doors/listener/listener.hpp"

#include <list>

#include "server/doors/listener/acceptor.hpp"
#include "server/doors/listener/connection.hpp"
#include "server/doors/listener/proxy/proxy_reception.hpp"

namespace chess::server {

namespace {

IpAddress address_of(const asio::ip::tcp::socket& peer) {
    std::error_code ignored;
    const asio::ip::address address = peer.remote_endpoint(ignored).address();
    return (address.is_v4() ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
        .to_bytes();
}

}  // namespace

struct Listener::Sockets {
    Sockets(const TlsContext& tls, Scheduler& loop) : admission(tls, loop) {}

    Admission admission;
    std::list<ProxyReception> receptions;
    std::list<Acceptor> acceptors;
};

Listener::Listener(EventLoop& loop, const TlsContext& tls, Log& log)
    : loop_(loop), log_(log), sockets_(std::make_unique<Sockets>(tls, loop)) {}

Listener::~Listener() = default;

Listener::Endpoint Listener::listen(const ListeningPlace& place, DoorFactory make_door) {
    const auto admit = [this, make_door = std::move(make_door)](asio::ip::tcp::socket peer, const IpAddress& address,
                                                                bool came_in_tls) {
        const auto connection = std::make_shared<Connection>(loop_.context(), std::move(peer), sockets_->admission);
        if (came_in_tls) connection->count_as_encrypted();
        if (auto door = make_door(*connection, address)) connection->start(std::move(door));
    };
    ProxyReception& reception = sockets_->receptions.emplace_back(
        [admit](asio::ip::tcp::socket peer, const ProxyHeader& header) {
            admit(std::move(peer), header.visitor, header.is_encrypted);
        },
        log_);
    const auto on_peer = [admit, &reception, senders = place.header_senders](asio::ip::tcp::socket peer) {
        const IpAddress address = address_of(peer);
        if (is_in(senders, address)) return reception.receive(std::move(peer), address);
        admit(std::move(peer), address, false);
    };
    const Acceptor& acceptor = sockets_->acceptors.emplace_back(loop_.context(), place, log_, on_peer);
    return {.text = acceptor.endpoint(), .port = acceptor.port()};
}

void Listener::stop_listening() {
    for (Acceptor& acceptor : sockets_->acceptors) acceptor.close();
}

void Listener::adopt(io::Descriptor socket, const std::function<std::unique_ptr<Door>(ByteStream&)>& make_door) {
    asio::ip::tcp::socket peer(loop_.context());
    std::error_code error;
    peer.assign(asio::ip::tcp::v4(), socket.number(), error);  // Nothing that a connection does depends on the family.
    if (error) return;
    socket.release();
    const auto connection = std::make_shared<Connection>(loop_.context(), std::move(peer), sockets_->admission);
    connection->start(make_door(*connection));
}

bool Listener::is_address(const std::string& text) {
    return Acceptor::read_address(text).has_value();
}

}  // namespace chess::server
