#include "server/doors/listener/connection.hpp"

#include <array>

#include <asio/post.hpp>
#include <sys/ioctl.h>

#include "common/channel/socket_options.hpp"
#include "server/doors/listener/first_bytes.hpp"

namespace chess::server {
namespace {

using namespace std::chrono_literals;
using asio::ip::tcp;

constexpr std::chrono::seconds handshake_limit = 10s;
constexpr std::chrono::seconds no_limit = std::chrono::years(100);

/// How long input is discarded after a hang-up. Closing on unread input is a reset, which can overtake the last reply.
constexpr std::chrono::seconds linger = 2s;

/// How long a peer that is turned away before it has spoken may take to show that it wants the reason in TLS.
constexpr std::chrono::seconds first_byte_limit = 1s;

/// Room for a state and a reply.
constexpr std::size_t usual_outbox = 1000;

/// The kernel would take megabytes for a peer that does not read, all of it stale by the time it arrives.
constexpr std::size_t usual_backlog = std::size_t{16} * 1024;

}  // namespace

Connection::Connection(asio::io_context& context, tcp::socket socket, Admission& admission)
    : context_(context),
      socket_(std::move(socket)),
      descriptor_(socket_.native_handle()),
      deadline_(context),
      admission_(admission),
      wire_(std::make_shared<InboxChannel>(descriptor_)) {
    std::error_code ignored;
    socket_.non_blocking(true, ignored);
    tune_for_messages(descriptor_);
}

void Connection::start(std::unique_ptr<Door> door) {
    door_ = std::move(door);
    if (!hanging_up_) set_deadline(no_limit);
    await_input();
}

void Connection::send(std::string_view bytes) {
    if (overflowed_) return;
    if (outbox_.size() + bytes.size() > outbox_limit) {
        overflowed_ = true;
        asio::post(context_, [self = shared_from_this()] { self->close(); });
        return;
    }
    if (outbox_.empty()) outbox_.reserve(usual_outbox);
    outbox_ += bytes;
    flush_soon();
}

void Connection::hang_up() {
    hanging_up_ = true;
    set_listening(true);
    flush_soon();
    set_deadline(channel_ || handshake_ ? linger : first_byte_limit);
}

void Connection::set_listening(bool listening) {
    listening_ = listening;
    await_input();
}

bool Connection::is_behind() const {
    return behind_ || (in_kernel_ > usual_backlog && ask_kernel() > usual_backlog);
}

std::size_t Connection::ask_kernel() const {
    int count = 0;
    return socket_.is_open() && ioctl(descriptor_, TIOCOUTQ, &count) == 0 ? static_cast<std::size_t>(count) : 0;
}

void Connection::await_input() {
    if (!listening_ || input_ended_ || !socket_.is_open() || awaiting_input_ || !wire_->unread().empty()) return;
    awaiting_input_ = true;
    if (!std::exchange(has_looked_, true)) return look_at_start();
    const std::span<char> inbox = wire_->inbox();
    socket_.async_read_some(asio::buffer(inbox.data(), inbox.size()),
                            [self = shared_from_this()](const std::error_code& error, std::size_t count) {
                                self->on_received(error, count);
                            });
}

void Connection::look_at_start() {
    const std::span<char> inbox = wire_->inbox();
    socket_.async_receive(
        asio::buffer(inbox.data(), inbox.size()), tcp::socket::message_peek,
        [self = shared_from_this()](const std::error_code& error, std::size_t count) { self->on_start(error, count); });
}

void Connection::on_start(std::error_code error, std::size_t count) {
    const std::span<char> inbox = wire_->inbox();
    if (!error && socket_.is_open() && door_->wants_socket({inbox.data(), count})) {
        door_->on_socket(io::Descriptor(socket_.release()));
        return close();
    }
    // Not another wait: the kernel has announced this input once, and will not again.
    if (!error) count = socket_.read_some(asio::buffer(inbox.data(), count), error);
    on_received(error, count);
}

void Connection::on_received(const std::error_code& error, std::size_t count) {
    if (error && (error != asio::error::eof || handshake_)) return paced(&Connection::close);
    wire_->on_received({.status = error ? Channel::Status::ended : Channel::Status::done, .count = count});
    if (!has_spoken_) return paced(&Connection::take_input);
    take_input();
}

void Connection::take_input() {
    if (!channel_ && !handshake_) choose_channel();
    if (handshake_) return shake_hands();
    read();
    awaiting_input_ = false;
    await_input();
}

void Connection::choose_channel() {
    if (wire_->unread().starts_with(tls_handshake_record)) {
        encrypted_ = true;
        handshake_ = admission_.tls.accept(wire_);
    } else {
        channel_ = wire_;
    }
    if (handshake_ || hanging_up_) set_deadline(hanging_up_ ? linger : handshake_limit);
}

void Connection::shake_hands() {
    is_in_pool_ = admission_.handshakes.submit(
        {.channel = handshake_.get(),
         .socket = descriptor_,
         .done = [self = shared_from_this()](Channel::Status status) { self->on_handshake_step(status); }});
    if (!is_in_pool_) close();
}

void Connection::on_handshake_step(Channel::Status status) {
    is_in_pool_ = false;
    if (close_due_ || status == Channel::Status::ended || status == Channel::Status::failed) {
        paced(&Connection::close);
    } else if (status == Channel::Status::done) {
        channel_ = std::move(handshake_);
        paced(&Connection::take_input);
    } else if (status == Channel::Status::wants_input) {
        awaiting_input_ = false;
        await_input();
    } else {
        socket_.async_wait(tcp::socket::wait_write, [self = shared_from_this()](const std::error_code& error) {
            self->paced(error ? &Connection::close : &Connection::shake_hands);
        });
    }
}

void Connection::read() {
    // Once closed, the socket's number may be another connection's, and the channel must not touch it.
    while (socket_.is_open() && read_once() && !wire_->unread().empty()) {
    }
    if (!outbox_.empty()) flush_soon();  // It may have been waiting for the handshake.
}

bool Connection::read_once() {
    std::array<char, Channel::read_size> buffer;  // NOLINT(*-member-init): filled by the read.
    const auto [status, count] = channel_->read(buffer);
    if (status == Channel::Status::done) {
        has_spoken_ = true;
        door_->on_bytes({buffer.data(), count});
    } else if (status == Channel::Status::wants_output) {
        if (!std::exchange(flush_due_, true)) await_output();
    } else if (status == Channel::Status::ended) {
        if (!std::exchange(input_ended_, true)) paced(&Connection::end_input);
    } else if (status == Channel::Status::failed) {
        close();
    }
    return status == Channel::Status::done || status == Channel::Status::wants_input;
}

void Connection::end_input() {
    if (!channel_->is_established() || (hanging_up_ && outbox_.empty())) return close();
    door_->on_end_of_input();
}

void Connection::flush_soon() {
    // Writing later lets a reply and its event share a packet.
    if (!std::exchange(flush_due_, true)) asio::post(context_, [self = shared_from_this()] { self->flush(); });
}

void Connection::flush() {
    flush_due_ = false;
    behind_ = false;
    if (!socket_.is_open() || !channel_ || !channel_->is_established()) return;
    while (!outbox_.empty()) {
        const auto [status, count] = channel_->write(outbox_);
        if (status == Channel::Status::wants_input) return;
        if (status == Channel::Status::wants_output) return await_output();
        if (status != Channel::Status::done) return close();
        outbox_.erase(0, count);
        in_kernel_ += count;
        if (in_kernel_ > usual_backlog) in_kernel_ = ask_kernel();
    }
    outbox_.shrink_to_fit();
    if (hanging_up_) channel_->finish();
    if (hanging_up_ && input_ended_) close();
}

void Connection::await_output() {
    flush_due_ = true;
    behind_ = true;
    socket_.async_wait(tcp::socket::wait_write, [self = shared_from_this()](const std::error_code& error) {
        if (error) {
            self->close();
        } else {
            self->flush();
        }
        if (self->channel_->is_established() && self->wire_->unread().empty()) return;
        self->read();  // It had stopped until it could write.
        self->await_input();
    });
}

void Connection::set_deadline(std::chrono::seconds limit) {
    deadline_.expires_after(limit);
    deadline_.async_wait([self = shared_from_this()](const std::error_code& cancelled) {
        if (!cancelled && self->socket_.is_open()) self->on_deadline();
    });
}

void Connection::on_deadline() {
    if (!channel_ && !handshake_) {
        channel_ = wire_;
        flush_soon();
        set_deadline(linger);
    } else if (hanging_up_ || handshake_) {
        close();
    } else {
        set_deadline(no_limit);
    }
}

void Connection::close() {
    std::error_code ignored;
    if (is_in_pool_) {
        close_due_ = true;
        socket_.shutdown(tcp::socket::shutdown_both, ignored);
    } else {
        socket_.close(ignored);
    }
    deadline_.cancel();
    door_->on_closed();
}

void Connection::paced(void (Connection::*step)()) {
    admission_.pacer.run([self = shared_from_this(), step] {
        if (self->socket_.is_open()) std::invoke(step, *self);
    });
}

}  // namespace chess::server
