#pragma once

#include <optional>
#include <string>

#include "client/net/link_failure.hpp"
#include "common/channel/tls.hpp"
#include "proto/codec.hpp"

namespace chess::client {

/// The way to a server, for one connection at a time. Nothing here blocks, and the listener is called only from the
/// loop.
class Transport {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        /// Nothing has been sent yet, so this is the time to judge the certificate. A plain connection has none.
        virtual void on_connected(const std::optional<PeerCertificate>& certificate) = 0;
        virtual void on_notice(const proto::DecodedNotice& notice) = 0;
        virtual void on_disconnected(LinkFailure failure) = 0;
    };

    virtual ~Transport() = default;

    /// Drops any connection, and makes a new one after the delay.
    virtual void connect(Millis delay) = 0;

    /// Does nothing without a connection. The controller bounds how many requests can be waiting.
    virtual void send(const std::string& line) = 0;
};

}  // namespace chess::client
