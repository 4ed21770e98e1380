#pragma once

#include <memory>
#include <string>

#include "client/net/client_loop.hpp"
#include "client/net/transport.hpp"

namespace chess::client {

/// Connections to a server over TCP.
class ServerLink final : public Transport {
public:
    ServerLink(ClientLoop& loop, Address address, bool encrypted, Listener& listener);
    ServerLink(const ServerLink&) = delete;
    ServerLink& operator=(const ServerLink&) = delete;
    ~ServerLink() override;

    const Address& address() const { return address_; }

    void connect() { connect(Millis::zero()); }
    void connect(Millis delay) override;
    void send(const std::string& line) override;

private:
    class Attempt;

    ClientLoop& loop_;
    Address address_;
    std::optional<TlsContext> tls_;
    Listener& listener_;
    std::shared_ptr<Attempt> attempt_;
};

}  // namespace chess::client
