#include "server/net/connection.hpp"

#include <array>

#include <asio/post.hpp>

#include "server/service/session.hpp"

namespace chess::server {
namespace {

using asio::ip::tcp;

/// How long input is discarded after a hang-up. Closing on unread input is a reset, which can overtake the last reply.
constexpr std::chrono::seconds linger{2};

constexpr std::size_t read_size = 4096;

}  // namespace

Connection::Connection(tcp::socket socket) : socket_(std::move(socket)), deadline_(socket_.get_executor()) {
    // These fail only if the peer has gone already, which the first read reports.
    std::error_code ignored;
    socket_.non_blocking(true, ignored);
    socket_.set_option(tcp::no_delay(true), ignored);
    socket_.set_option(tcp::socket::keep_alive(true), ignored);
#ifdef TCP_KEEPIDLE
    // The system would wait two hours before it looked for a dead peer. These find one in two minutes.
    for (const auto& [name, value] : {std::pair{TCP_KEEPIDLE, 60}, {TCP_KEEPINTVL, 15}, {TCP_KEEPCNT, 4}}) {
        setsockopt(socket_.native_handle(), IPPROTO_TCP, name, &value, sizeof value);
    }
#endif
}

void Connection::start(std::shared_ptr<Session> session) {
    session_ = std::move(session);
    deadline_.expires_at(Instant::max());
    deadline_.async_wait([self = shared_from_this()](const std::error_code& /*cancelled*/) {});
    await_input();
}

void Connection::send(std::string_view line) {
    if (overflowed_) return;
    if (outbox_.size() + line.size() > outbox_limit) {
        overflowed_ = true;
        asio::post(socket_.get_executor(), [self = shared_from_this()] { self->close(); });
        return;
    }
    outbox_ += line;
    // Writing later lets a reply and its event share a packet.
    if (!std::exchange(flush_due_, true))
        asio::post(socket_.get_executor(), [self = shared_from_this()] { self->flush(); });
}

void Connection::hang_up() {
    hanging_up_ = true;
    if (input_ == Input::framed) input_ = Input::discarded;
    set_listening(true);
    send({});
    deadline_.expires_after(linger);
    deadline_.async_wait([self = shared_from_this()](const std::error_code& /*cancelled*/) { self->close(); });
}

void Connection::set_listening(bool listening) {
    listening_ = listening;
    await_input();
}

void Connection::await_input() {
    if (!listening_ || input_ == Input::ended || !socket_.is_open() || std::exchange(awaiting_input_, true)) return;
    socket_.async_wait(tcp::socket::wait_read, [self = shared_from_this()](const std::error_code& error) {
        error ? self->close() : self->read();
        self->awaiting_input_ = false;
        self->await_input();
    });
}

void Connection::read() {
    std::array<char, read_size> buffer;  // NOLINT(*-member-init): filled by the read.
    std::error_code error;
    const std::size_t count = socket_.read_some(asio::buffer(buffer), error);
    if (!error) {
        deliver({buffer.data(), count});
    } else if (error == asio::error::eof && (!hanging_up_ || flush_due_)) {
        deliver("\n");  // The last line may lack its end.
        input_ = Input::ended;
        session_->on_end_of_input();
    } else if (error != asio::error::would_block) {
        close();
    }
}

void Connection::deliver(std::string_view bytes) {
    if (input_ != Input::framed || framer_.feed(bytes, [this](std::string_view line) { session_->on_line(line); }))
        return;
    input_ = Input::discarded;
    session_->on_oversized_line();
}

void Connection::flush() {
    std::error_code error;
    outbox_.erase(0, socket_.write_some(asio::buffer(outbox_), error));
    if (error && error != asio::error::would_block) {
        close();
    } else if (!outbox_.empty()) {
        socket_.async_wait(tcp::socket::wait_write, [self = shared_from_this()](const std::error_code& failed) {
            failed ? self->close() : self->flush();
        });
    } else {
        flush_due_ = false;
        if (outbox_.capacity() > read_size) outbox_.shrink_to_fit();
        if (hanging_up_) socket_.shutdown(tcp::socket::shutdown_send, error);
        if (hanging_up_ && input_ == Input::ended) close();
    }
}

void Connection::close() {
    std::error_code ignored;
    socket_.close(ignored);
    deadline_.cancel();
    session_->on_disconnected();
}

}  // namespace chess::server
