#include "server/doors/web/websocket_door.hpp"

#include <utility>

#include "proto/core/line_framer.hpp"
#include "server/service/core/session.hpp"

namespace chess::server {

WebSocketDoor::WebSocketDoor(ByteStream& stream, Service& service, Scheduler& scheduler, const Visitor& visitor)
    : SessionDoor(stream),
      scheduler_(scheduler),
      framer_(proto::longest_request, [&stream](std::string_view bytes) { stream.send(bytes); }),
      is_encrypted_(visitor.is_encrypted) {
    connect(service, visitor.origin);
}

void WebSocketDoor::on_bytes(std::string_view bytes) {
    if (close_code_) return;
    bool is_same_message = framer_.is_within_a_message();
    const auto code = framer_.feed(bytes, [&](std::string_view message) {
        is_same_message = false;
        on_message(message);
    });
    if (code) return end(*code);
    if (!is_same_message) restart_timer();
}

void WebSocketDoor::send_message(std::string_view line) {
    line.remove_suffix(1);
    framer_.send_text(line);
}

void WebSocketDoor::hang_up() {
    close_code_ = close_code_.value_or(CloseCode::normal);
    framer_.send_close(*close_code_);
    SessionDoor::hang_up();
}

void WebSocketDoor::set_listening(bool listening) {
    if (std::exchange(is_listening_, listening) != listening) restart_timer();
    SessionDoor::set_listening(listening);
}

void WebSocketDoor::end(CloseCode code) {
    if (close_code_) return;
    close_code_ = code;
    if (code == CloseCode::too_big) return session().on_oversized_request();
    session().on_end_of_input();
}

void WebSocketDoor::restart_timer() {
    if (framer_.is_within_a_message() && is_listening_) {
        if (!timer_) timer_ = scheduler_.make_timer([this] { end(CloseCode::policy_violation); });
        timer_->set(scheduler_.now().instant + time_limit);
    } else if (timer_) {
        timer_->set(std::nullopt);
    }
}

}  // namespace chess::server
