#pragma once

#include <memory>
#include <string>

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "common/channel/tls.hpp"
#include "proto/core/line_framer.hpp"
#include "server/doors/listener/door.hpp"
#include "server/doors/listener/handshake_pool.hpp"
#include "server/doors/listener/inbox_channel.hpp"
#include "server/doors/listener/pacer.hpp"

namespace chess::server {

/// What the connections of one listener share.
struct Admission {
    Admission(const TlsContext& settings, Scheduler& loop)
        : tls(settings), pacer(loop), handshakes(loop, HandshakePool::usual_threads()) {}

    const TlsContext& tls;
    Pacer pacer;
    HandshakePool handshakes;
};

/// One TCP peer, whose first byte says whether it speaks TLS. It never blocks, and an idle one holds no more than its
/// small inbox. It keeps itself alive until it is closed.
///
/// Its handshake runs in the pool, and its first request and its end wait for the pacer. All between is done at once.
class Connection final : public ByteStream, public std::enable_shared_from_this<Connection> {
public:
    /// A peer with more than this waiting for it, beyond what the kernel holds, is dropped.
    static constexpr std::size_t outbox_limit = proto::longest_notice;

    Connection(asio::io_context& context, asio::ip::tcp::socket socket, Admission& admission);

    /// For a peer whose TLS ends at a proxy. To be called before it has a door.
    void count_as_encrypted() { encrypted_ = true; }

    void start(std::unique_ptr<Door> door);

    void send(std::string_view bytes) override;
    void hang_up() override;
    void set_listening(bool listening) override;
    bool is_encrypted() const override { return encrypted_; }
    bool is_behind() const override;

private:
    void await_input();
    void look_at_start();
    void on_start(std::error_code error, std::size_t count);
    void on_received(const std::error_code& error, std::size_t count);
    void take_input();
    void choose_channel();
    void shake_hands();
    void on_handshake_step(Channel::Status status);
    void read();

    /// Returns whether the channel could take more input.
    bool read_once();
    void end_input();
    void flush_soon();
    void flush();
    void await_output();
    std::size_t ask_kernel() const;
    void set_deadline(std::chrono::seconds limit);
    void on_deadline();
    void close();

    /// Has the pacer call the function, unless the connection is closed by then.
    void paced(void (Connection::*step)());

    asio::io_context& context_;
    asio::ip::tcp::socket socket_;
    int descriptor_;               ///< The socket's, while that is open.
    asio::steady_timer deadline_;  ///< Always pending while the connection is open.
    Admission& admission_;
    std::shared_ptr<InboxChannel> wire_;
    std::shared_ptr<Channel> channel_;  ///< The wire, or TLS on top of it. Null until the first byte and any handshake.
    std::unique_ptr<TlsChannel> handshake_;  ///< What will be the channel.
    std::unique_ptr<Door> door_;
    std::string outbox_;
    std::size_t in_kernel_ = 0;  ///< No less than the kernel still holds of what was written.
    bool is_in_pool_ = false;    ///< The handshake and the wire are another thread's, and the socket must stay open.
    bool close_due_ = false;     ///< For when they are back.
    bool has_looked_ = false;    ///< At the start of the input, for a door that may want the socket.
    bool has_spoken_ = false;    ///< To the door.
    bool input_ended_ = false;
    bool encrypted_ = false;
    bool listening_ = true;
    bool awaiting_input_ = false;  ///< Or still dealing with what came.
    bool flush_due_ = false;
    bool behind_ = false;
    bool hanging_up_ = false;
    bool overflowed_ = false;
};

}  // namespace chess::server
