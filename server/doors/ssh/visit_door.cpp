#include "server/doors/ssh/visit_door.hpp"

#include <fmt/format.h>

#include "proto/core/visit.hpp"
#include "server/service/core/session.hpp"

namespace chess::server {

void VisitDoor::on_bytes(std::string_view bytes) {
    if (!is_over_ && !framer_.feed(bytes, [this](std::string_view line) { on_line(line); })) on_end_of_input();
}

void VisitDoor::on_line(std::string_view line) {
    if (line == proto::visit::open_line) {
        on_closed();
        stream().send(fmt::format("{}\n", proto::visit::opened_line));
        stream().set_listening(true);
        has_session_ = true;
        connect(service_, origin_);
    } else if (has_session_) {
        on_message(line);
    }
}

void VisitDoor::on_end_of_input() {
    is_over_ = true;
    if (has_session_ && session().is_open()) return session().on_end_of_input();
    stream().hang_up();
}

void VisitDoor::on_closed() {
    if (has_session_) SessionDoor::on_closed();
}

void VisitDoor::hang_up() {
    if (is_over_) return stream().hang_up();
    stream().send(fmt::format("{}\n", proto::visit::closed_line));
    stream().set_listening(true);
}

}  // namespace chess::server
