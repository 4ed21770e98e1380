#include "client/visitor/inherited_link.hpp"

#include <cerrno>
#include <utility>

#include <unistd.h>

#include "proto/core/visit.hpp"

namespace chess::client {

InheritedLink::InheritedLink(io::Loop& loop, int socket, Listener& listener, std::function<void()> on_gone)
    : socket_(socket),
      listener_(listener),
      on_gone_(std::move(on_gone)),
      reader_(loop, socket),
      next_attempt_(loop),
      next_flush_(loop) {
    read();
}

void InheritedLink::connect(Millis delay) {
    is_connected_ = false;
    is_waiting_to_ask_ = true;
    next_attempt_.set(delay, [this] {
        is_waiting_to_ask_ = false;
        ++unanswered_;
        unsent_.append(proto::visit::open_line).append("\n");
        flush();
    });
}

void InheritedLink::send(const std::string& line) {
    if (!is_connected_) return;
    unsent_ += line;
    flush();
}

void InheritedLink::read() {
    reader_.read([this](std::string_view bytes) {
        if (bytes.empty() || !framer_.feed(bytes, [this](std::string_view line) { on_line(line); })) return on_gone_();
        read();
    });
}

void InheritedLink::on_line(std::string_view line) {
    if (line == proto::visit::opened_line) {
        is_connected_ = --unanswered_ == 0 && !is_waiting_to_ask_;
        if (is_connected_) listener_.on_connected(std::nullopt);
    } else if (line == proto::visit::closed_line) {
        if (std::exchange(is_connected_, false)) listener_.on_disconnected(LinkFailure::lost);
    } else if (is_connected_) {
        if (const auto notice = proto::decode_notice(line)) listener_.on_notice(*notice);
    }
}

void InheritedLink::flush() {
    const ssize_t count = write(socket_, unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, static_cast<std::size_t>(count));
    // The socket holds far more than the requests that may be waiting, so this is next to never needed.
    if (!unsent_.empty() && (count >= 0 || errno == EAGAIN)) next_flush_.set(Millis(20), [this] { flush(); });
}

}  // namespace chess::client
