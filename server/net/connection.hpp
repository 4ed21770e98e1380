#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "proto/line_framer.hpp"
#include "server/service/peer.hpp"

namespace chess::server {

class Session;

/// One TCP peer. It waits for the socket to be ready and then reads or writes without blocking, so that an idle
/// connection holds no buffer. It keeps itself alive until it is closed.
class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
public:
    /// A peer with more than this waiting for it, beyond what the kernel holds, is dropped.
    static constexpr std::size_t outbox_limit = proto::longest_notice;

    explicit Connection(asio::ip::tcp::socket socket);

    void start(std::shared_ptr<Session> session);

    void send(std::string_view line) override;
    void hang_up() override;
    void set_listening(bool listening) override;

private:
    enum class Input : std::uint8_t { framed, discarded, ended };

    void await_input();
    void read();
    void deliver(std::string_view bytes);
    void flush();
    void close();

    asio::ip::tcp::socket socket_;
    asio::steady_timer deadline_;  ///< Pending while the connection is open; it expires only after a hang-up.
    std::shared_ptr<Session> session_;
    proto::LineFramer framer_{proto::longest_request};
    std::string outbox_;
    Input input_ = Input::framed;
    bool listening_ = true;
    bool awaiting_input_ = false;
    bool flush_due_ = false;
    bool hanging_up_ = false;
    bool overflowed_ = false;
};

}  // namespace chess::server
