#pragma once

#include <memory>
#include <string>

#include "client/net/client_loop.hpp"
#include "client/net/link_failure.hpp"
#include "common/channel/tls.hpp"
#include "proto/codec.hpp"

namespace chess::client {

/// The connection to a server. Nothing here blocks, and the listener is called only from the loop.
class ServerLink {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        /// Nothing has been sent yet, so this is the time to judge the certificate. A plain connection has none.
        virtual void on_connected(const std::optional<PeerCertificate>& certificate) = 0;
        virtual void on_notice(const proto::DecodedNotice& notice) = 0;
        virtual void on_disconnected(LinkFailure failure) = 0;
    };

    ServerLink(ClientLoop& loop, Address address, bool encrypted, Listener& listener);
    ServerLink(const ServerLink&) = delete;
    ServerLink& operator=(const ServerLink&) = delete;
    ~ServerLink();

    const Address& address() const { return address_; }

    /// Drops any connection, and makes a new one after the delay.
    void connect(Millis delay = Millis::zero());

    /// Does nothing without a connection. The controller bounds how many requests can be waiting.
    void send(const std::string& line);

private:
    class Attempt;

    ClientLoop& loop_;
    Address address_;
    std::optional<TlsContext> tls_;
    Listener& listener_;
    std::shared_ptr<Attempt> attempt_;
};

}  // namespace chess::client
