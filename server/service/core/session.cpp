#include "server/service/core/session.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "proto/core/line_framer.hpp"

namespace chess::server {

void AnyCall::send_reply(const proto::AnyReply& reply) const {
    if (session_->is_open()) session_->peer_->reply(reply, id_);
    session_->finish_call(false);
}

void AnyCall::refuse(const Refusal& refusal) const {
    const bool is_last = refusal.code == ErrorCode::too_large || refusal.code == ErrorCode::unsupported_protocol ||
                         refusal.code == ErrorCode::tls_required;
    session_->host_.on_refused(*session_, refusal.code);
    if (session_->is_open()) session_->peer_->refuse(refusal, id_);
    session_->finish_call(is_last);
}

Session::Session(Peer& peer, Origin origin, Host& host, Scheduler& scheduler, const Limits& limits)
    : peer_(&peer),
      origin_(std::move(origin)),
      host_(host),
      scheduler_(scheduler),
      limits_(limits),
      rate_(limits.requests_per_second),
      timer_(scheduler.make_timer([this] { on_timer(); })) {
    timer_->set(scheduler.now().instant + limits.hello_timeout);
}

std::optional<Refusal> Session::unfit_for_secrets() const {
    if (origin_.loopback || origin_.trusted || (is_open() && peer_->is_encrypted())) return std::nullopt;
    return Refusal{ErrorCode::insecure, "Accounts need an encrypted connection. Use TLS, and not --plain."};
}

void Session::identify(PlayerInfo player, TokenHash token) {
    token_ = std::move(token);
    player_ = std::move(player);
    timer_->set(std::nullopt);
}

void Session::start_heartbeat(Random& random) {
    timer_->set(heartbeat_.emplace(random, scheduler_.now().instant).next_probe_at());
}

void Session::on_pong(std::int64_t probe, Instant arrival) {
    if (heartbeat_) heartbeat_->on_pong(probe, arrival);
}

void Session::turn_away(const Refusal& refusal) {
    host_.on_refused(*this, refusal.code);
    if (is_open()) peer_->refuse(refusal, std::nullopt);
    hang_up();
}

void Session::on_request(proto::DecodedRequest decoded) {
    const Moment now = scheduler_.now();
    if (heartbeat_) heartbeat_->on_heard(now.instant);
    if (limits_.require_tls && is_open() && !peer_->is_encrypted()) {
        decoded.request = Refusal{ErrorCode::tls_required, "This server takes only TLS connections."};
    } else if (!origin_.trusted && !rate_.admit(now.instant)) {
        decoded.request = Refusal{ErrorCode::rate_limited, fmt::format("Slow down: the limit is {} requests a second.",
                                                                       limits_.requests_per_second)};
    }
    enqueue(std::move(decoded), now);
}

void Session::on_oversized_request() {
    enqueue({.request = Refusal{ErrorCode::too_large,
                                fmt::format("A request may be at most {} bytes long.", proto::longest_request)}},
            scheduler_.now());
}

void Session::on_end_of_input() {
    input_ended_ = true;
    serve_waiting();
}

void Session::on_disconnected() {
    if (!is_open()) return;
    peer_ = nullptr;
    backlog_.clear();
    timer_->set(std::nullopt);
    // Later, because the cause may be something that the host is still in the middle of.
    scheduler_.post([self = shared_from_this()] { self->host_.on_closed(*self); });
}

void Session::tell(const OutgoingEvent& event) {
    if (is_open()) peer_->tell(event);
}

void Session::enqueue(proto::DecodedRequest&& decoded, const Moment& arrival) {
    if (!is_open()) return;
    if (!serving_ && backlog_.empty()) return serve(decoded, arrival);
    backlog_.push_back({.decoded = std::move(decoded), .arrival = arrival});
    serve_waiting();
}

void Session::serve(const proto::DecodedRequest& decoded, const Moment& arrival) {
    serving_ = true;
    AnyCall call(shared_from_this(), decoded.id, arrival);
    if (!decoded.request) return call.refuse(decoded.request.error());
    host_.serve(*decoded.request, std::move(call));
}

void Session::serve_waiting() {
    if (!is_open()) return;
    if (!serving_ && !backlog_.empty()) {
        const Waiting next = std::move(backlog_.front());
        backlog_.pop_front();
        serve(next.decoded, next.arrival);
    } else if (!serving_ && input_ended_) {
        hang_up();
    }
    if (is_open()) peer_->set_listening(backlog_.size() < backlog_limit);
}

void Session::finish_call(bool is_last) {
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

void Session::on_timer() {
    const Instant now = scheduler_.now().instant;
    if (!heartbeat_) {
        if (serving_) return timer_->set(now + std::chrono::seconds(1));  // The hello may be waiting for the store.
        return turn_away({ErrorCode::hello_required,
                          fmt::format("No hello came within {} seconds.", limits_.hello_timeout.count())});
    }
    if (backlog_.size() >= backlog_limit) heartbeat_->on_heard(now);  // It is this side that is not listening.
    if (now >= heartbeat_->dead_at()) return hang_up();
    if (now >= heartbeat_->next_probe_at()) tell(heartbeat_->probe(now));
    timer_->set(std::min(heartbeat_->next_probe_at(), heartbeat_->dead_at()));
}

}  // namespace chess::server
