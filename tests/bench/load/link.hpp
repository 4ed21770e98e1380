#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include "common/channel/tls.hpp"
#include "proto/core/line_framer.hpp"
#include "tests/bench/load/measurements.hpp"
#include "tests/harness/websocket.hpp"

namespace chess::load {

/// Where connections go, and where what happens on them is counted.
struct LinkContext {
    asio::io_context& context;
    std::uint16_t port = 0;
    const TlsContext* tls = nullptr;  ///< Null for plain connections.
    Measurements& measurements;
    bool heartbeat = false;
    bool websocket = false;
};

/// One connection. It looks into lines and parses none, so that the load takes little from the server's cores.
class Link {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        virtual void on_reply(std::string_view line) = 0;
        virtual void on_state(const Link& link, std::string_view line) = 0;
        /// A refusal, or the end of the connection. It has been counted.
        virtual void on_failure() = 0;
    };

    /// Throws if it cannot connect. It must not be destroyed while its loop can still run.
    /// One that is to stop reading has a small buffer, so that the server soon finds out.
    Link(const LinkContext& link_context, Listener& listener, bool will_stop_reading = false);
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    void send(std::string_view request);
    void say_hello();
    void stop_reading() { reading_ = false; }

private:
    void await_input();
    void read();
    void on_line(std::string_view line);
    void flush();
    void fail(const std::string& what);

    Measurements& tally_;
    Listener& listener_;
    asio::ip::tcp::socket socket_;
    std::unique_ptr<Channel> channel_;
    proto::LineFramer framer_{proto::longest_notice};
    std::optional<test::ServerFrames> frames_;  ///< In place of that, on a WebSocket.
    std::string outbox_;                        ///< One request, which waits only for a handshake.
    bool heartbeat_;
    bool reading_ = true;
};

/// What follows the first such key in a line, without quotes. It must be a number, or text with no comma.
std::string_view field_of(std::string_view line, std::string_view quoted_key);

}  // namespace chess::load
