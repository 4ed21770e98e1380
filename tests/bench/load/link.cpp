#include "tests/bench/load/link.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/channel/socket_options.hpp"

namespace chess::load {

using asio::ip::tcp;

Link::Link(const LinkContext& link_context, Listener& listener, bool will_stop_reading)
    : tally_(link_context.measurements),
      listener_(listener),
      socket_(link_context.context, tcp::v4()),
      heartbeat_(link_context.heartbeat) {
    if (will_stop_reading) socket_.set_option(tcp::socket::receive_buffer_size(1024));
    socket_.connect({asio::ip::address_v4::loopback(), link_context.port});
    const int descriptor = socket_.native_handle();
    socket_.non_blocking(true);
    tune_for_messages(descriptor);
    if (link_context.tls != nullptr) {
        channel_ = link_context.tls->connect(descriptor, "127.0.0.1");
    } else {
        channel_ = std::make_unique<PlainChannel>(descriptor);
    }
    if (link_context.websocket) {
        frames_.emplace();
        outbox_ = test::upgrade_request();
    }
    await_input();
}

void Link::send(std::string_view request) {
    if (frames_) {
        outbox_ += test::client_frame(request);
    } else {
        outbox_.append(request).append("\n");
    }
    flush();
}

void Link::say_hello() {
    send(fmt::format(R"({{"type":"hello","protocol":1,"name":"load{}","heartbeat":{}}})", socket_.native_handle(),
                     heartbeat_));
}

void Link::await_input() {
    socket_.async_wait(tcp::socket::wait_read, [this](const std::error_code& cancelled) {
        if (!cancelled) read();
        if (!cancelled && reading_) await_input();
    });
}

void Link::read() {
    std::array<char, Channel::read_size> buffer;  // NOLINT(*-member-init): filled by the read.
    const auto [status, count] = channel_->read(buffer);
    if (status == Channel::Status::ended || status == Channel::Status::failed) return fail("a connection was closed");
    if (frames_) {
        frames_->feed({buffer.data(), count},
                      [this](test::Opcode /*opcode*/, std::string_view text) { on_line(text); });
    } else if (!framer_.feed({buffer.data(), count}, [this](std::string_view line) { on_line(line); })) {
        fail("a line is too long");
    }
    flush();
}

void Link::on_line(std::string_view line) {
    const std::string_view type = field_of(line, R"("type")");
    if (type == "state") listener_.on_state(*this, line);
    if (type == "ok" && !line.ends_with(R"("id":0})")) listener_.on_reply(line);
    if (type == "probe") send(fmt::format(R"({{"type":"pong","id":0,"probe":{}}})", field_of(line, R"("probe":)")));
    if (type == "error") fail("refused: " + text::printable(field_of(line, R"("code")")));
}

void Link::flush() {
    if (outbox_.empty()) return;
    const auto [status, count] = channel_->write(outbox_);
    outbox_.erase(0, count);
    if (status != Channel::Status::wants_input && !outbox_.empty()) fail("a request could not be sent");
}

void Link::fail(const std::string& what) {
    if (!std::exchange(reading_, false)) return;
    tally_.fail(what);
    listener_.on_failure();
}

std::string_view field_of(std::string_view line, std::string_view quoted_key) {
    const std::size_t key = line.find(quoted_key);
    if (key == std::string_view::npos) return {};
    line.remove_prefix(std::min(line.find_first_not_of(":\"", key + quoted_key.size()), line.size()));
    return line.substr(0, line.find_first_of("\",}"));
}

}  // namespace chess::load
