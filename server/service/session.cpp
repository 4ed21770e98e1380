#include "server/service/session.hpp"

#include <fmt/core.h>

#include "proto/line_framer.hpp"

namespace chess::server {

void Call::accept(const proto::Ok& reply) const {
    session_->finish_call(proto::encode(reply, id_), false);
}

void Call::refuse(const Refusal& refusal) const {
    const bool is_last = refusal.code == ErrorCode::too_large || refusal.code == ErrorCode::unsupported_protocol;
    session_->finish_call(proto::encode(refusal, id_), is_last);
}

void Session::on_line(std::string_view line) {
    enqueue(proto::decode_request(line));
}

void Session::on_oversized_line() {
    enqueue({.request = Refusal{ErrorCode::too_large,
                                fmt::format("A request may be at most {} bytes long.", proto::longest_request)}});
}

void Session::on_end_of_input() {
    input_ended_ = true;
    serve_waiting();
}

void Session::on_disconnected() {
    if (!is_open()) return;
    peer_ = nullptr;
    backlog_.clear();
    // Later, because the cause may be something that the host is still in the middle of.
    scheduler_.post([self = shared_from_this()] { self->host_.on_closed(*self); });
}

void Session::send(std::string_view line) {
    if (is_open()) peer_->send(line);
}

void Session::enqueue(proto::DecodedRequest decoded) {
    if (!is_open()) return;
    backlog_.push_back({.decoded = std::move(decoded), .arrival = scheduler_.now()});
    serve_waiting();
}

void Session::serve_waiting() {
    if (!is_open()) return;
    if (!serving_ && !backlog_.empty()) {
        const Waiting next = std::move(backlog_.front());
        backlog_.pop_front();
        serving_ = true;
        const Call call(shared_from_this(), next.decoded.id, next.arrival);
        if (next.decoded.request) {
            host_.serve(*next.decoded.request, call);
        } else {
            call.refuse(next.decoded.request.error());
        }
    } else if (!serving_ && input_ended_) {
        hang_up();
    }
    if (is_open()) peer_->set_listening(backlog_.size() < backlog_limit);
}

void Session::finish_call(std::string_view reply, bool is_last) {
    send(reply);
    serving_ = false;
    if (is_last) {
        hang_up();
    } else if (!backlog_.empty() || input_ended_) {
        scheduler_.post([self = shared_from_this()] { self->serve_waiting(); });
    }
}

void Session::hang_up() {
    if (is_open()) peer_->hang_up();
    on_disconnected();
}

}  // namespace chess::server
