#pragma once

#include <functional>
#include <string>

#include "client/net/transport.hpp"
#include "common/io/loop.hpp"
#include "proto/core/line_framer.hpp"

namespace chess::client {

/// Connections to the server that started this client, one after another on the socket that it was given. See
/// proto/core/visit.hpp.
class InheritedLink final : public Transport {
public:
    /// `on_gone` is called if the socket itself ends, after which there can be no connection.
    InheritedLink(io::Loop& loop, int socket, Listener& listener, std::function<void()> on_gone);

    void connect(Millis delay) override;
    void send(const std::string& line) override;

private:
    void read();
    void on_line(std::string_view line);
    void flush();

    int socket_;
    Listener& listener_;
    std::function<void()> on_gone_;
    io::DescriptorReader reader_;
    io::Timer next_attempt_;
    io::Timer next_flush_;
    proto::LineFramer framer_{proto::longest_notice};
    std::string unsent_;
    int unanswered_ = 0;  ///< Lines that ask for a session. Until the last is answered, what comes is an earlier one's.
    bool is_waiting_to_ask_ = false;
    bool is_connected_ = false;
};

}  // namespace chess::client
