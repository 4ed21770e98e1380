#include "server/service/core/session.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

#include "proto/core/line_framer.hpp"

namespace chess::server {
namespace {

template <class... Kinds>
bool is_request_of(const proto::DecodedRequest& decoded) {
    return decoded.request && (std::holds_alternative<Kinds>(*decoded.request) || ...);
}

/// Whether it takes a hash, a replay or a search, and waits for those of others.
bool is_costly(const proto::DecodedRequest& decoded) {
    return is_request_of<proto::LogIn, proto::Register, proto::ChangePassword, proto::AcceptInvitation, proto::GetPgn,
                         proto::GetReplay, proto::ExportGames, proto::GetGameReport, proto::Analyse, proto::Retry,
                         proto::GetOpeningResults, proto::GetRecord, proto::LookUpPlayers, proto::ListBots>(decoded);
}

/// Null unless the request is one that saves its sender from a falling flag.
const GameCode* game_moved_in(const proto::DecodedRequest& decoded) {
    if (!decoded.request) return nullptr;
    if (const auto* move = std::get_if<proto::PlayMove>(&*decoded.request)) return &move->game;
    const auto* acceptance = std::get_if<proto::Accept>(&*decoded.request);
    return acceptance != nullptr ? &acceptance->game : nullptr;
}

}  // namespace

void AnyCall::send_reply(const proto::AnyReply& reply) const {
    if (session_->holds_replies_) {
        session_->hold({.answer = reply, .id = id_});
    } else if (session_->is_open()) {
        session_->peer_->reply(reply, id_);
    }
    session_->finish_call(false);
}

void AnyCall::refuse(const Refusal& refusal) const {
    const bool is_last = refusal.code == ErrorCode::too_large || refusal.code == ErrorCode::unsupported_protocol ||
                         refusal.code == ErrorCode::tls_required;
    session_->host_.on_refused(*session_, refusal.code);
    if (session_->holds_replies_) {
        session_->hold({.answer = refusal, .id = id_});
    } else if (session_->is_open()) {
        session_->peer_->refuse(refusal, id_);
    }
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

std::optional<Instant> Session::earliest_move_in(const GameCode& game) const {
    if (!is_open() || waits_for_peer_) return std::nullopt;
    const Instant now = scheduler_.now().instant;
    std::optional<Instant> earliest;
    if (const Instant read = unread_.read_up_to(now); read < now) earliest = read;
    for (const auto& [decoded, arrival] : backlog_) {
        const GameCode* moved_in = game_moved_in(decoded);
        if (moved_in != nullptr && *moved_in == game) earliest = std::min(earliest.value_or(now), arrival.instant);
    }
    return earliest;
}

void Session::charge_wait_to_peer() {
    call_is_costly_ = true;
    unread_.cancel_wait();
}

void Session::release_replies() {
    send_held_replies();
    if (std::exchange(waits_for_peer_, false)) {
        for (Waiting& waiting : backlog_) waiting.arrival = scheduler_.now();
    }
    scheduler_.post([self = shared_from_this()] { self->serve_waiting(); });
}

void Session::turn_away(const Refusal& refusal) {
    send_held_replies();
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
    const Millis unread = game_moved_in(decoded) != nullptr ? unread_.excused_at(now.instant) : Millis::zero();
    enqueue(std::move(decoded), {.instant = now.instant - unread, .wall = now.wall - unread});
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
    if (!is_open()) return;
    if (event.spoken()) heard_chat_.add(event.spoken());
    peer_->tell(event);
}

void Session::enqueue(proto::DecodedRequest&& decoded, const Moment& arrival) {
    if (!is_open()) return;
    if (!serving_ && backlog_.empty() && !waits_for_peer_) return serve(decoded, arrival);
    if (!is_identified()) host_.on_stranger_waiting(*this);
    backlog_.push_back({.decoded = std::move(decoded), .arrival = arrival});
    serve_waiting();
}

void Session::serve(const proto::DecodedRequest& decoded, const Moment& arrival) {
    serving_ = true;
    call_is_costly_ = is_costly(decoded);
    AnyCall call(shared_from_this(), decoded.id, arrival);
    if (!decoded.request) return call.refuse(decoded.request.error());
    host_.serve(*decoded.request, std::move(call));
}

void Session::serve_waiting() {
    if (!is_open()) return;
    if (!serving_ && !backlog_.empty() && !waits_for_peer_) {
        Waiting next = std::move(backlog_.front());
        backlog_.pop_front();
        if (is_costly(next.decoded) && has_delayed_a_move()) {
            next.decoded.request =
                Refusal{ErrorCode::rate_limited, "A move of yours is waiting behind this request. Ask again after it."};
        }
        serve(next.decoded, next.arrival);
    } else if (!serving_ && input_ended_ && !holds_replies_) {
        hang_up();
    }
    if (!is_open()) return;
    const bool has_room = backlog_.size() < backlog_limit;
    if (!has_room && serving_ && !call_is_costly_) unread_.begin_wait(scheduler_.now().instant);
    peer_->set_listening(has_room);
}

bool Session::has_delayed_a_move() const {
    return std::ranges::any_of(backlog_, [this](const Waiting& waiting) {
        return game_moved_in(waiting.decoded) != nullptr &&
               waiting.arrival.instant + longest_delay_of_a_move <= costly_call_ended_;
    });
}

void Session::hold(HeldReply reply) {
    const bool is_bulky = reply.answer && (std::holds_alternative<proto::PgnReply>(*reply.answer) ||
                                           std::holds_alternative<proto::StateReply>(*reply.answer) ||
                                           std::holds_alternative<proto::Ongoing>(*reply.answer) ||
                                           std::holds_alternative<proto::GameRecord>(*reply.answer) ||
                                           std::holds_alternative<proto::PlayerStatuses>(*reply.answer) ||
                                           std::holds_alternative<proto::ReplayReply>(*reply.answer) ||
                                           std::holds_alternative<proto::GameReportReply>(*reply.answer) ||
                                           std::holds_alternative<proto::VariantsReply>(*reply.answer) ||
                                           std::holds_alternative<proto::ExportReply>(*reply.answer));
    held_.push_back(std::move(reply));
    waits_for_peer_ = is_bulky || held_.size() >= most_held_replies;
}

void Session::send_held_replies() {
    holds_replies_ = false;
    for (const auto& [answer, id] : std::exchange(held_, {})) {
        if (!is_open()) return;
        if (answer) {
            peer_->reply(*answer, id);
        } else {
            peer_->refuse(answer.error(), id);
        }
    }
}

void Session::finish_call(bool is_last) {
    serving_ = false;
    if (call_is_costly_) costly_call_ended_ = scheduler_.now().instant;
    if (unread_.is_waiting()) unread_.end_wait(scheduler_.now().instant);
    if (is_last) {
        send_held_replies();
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
    Heartbeat& heartbeat = *heartbeat_;
    if (backlog_.size() >= backlog_limit) heartbeat.on_heard(now);  // It is this side that is not listening.
    if (now >= heartbeat.dead_at()) return hang_up();
    if (now >= heartbeat.next_probe_at()) tell(heartbeat.probe(now));
    timer_->set(std::min(heartbeat.next_probe_at(), heartbeat.dead_at()));
}

}  // namespace chess::server
