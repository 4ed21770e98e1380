#include "server/doors/http/http_door.hpp"

#include <utility>

#include <fmt/format.h>

namespace chess::server {

HttpDoor::HttpDoor(ByteStream& stream, Scheduler& scheduler, Result<ConnectionLimit::Slot, Refusal> slot,
                   Handler handler, int most_requests)
    : stream_(stream),
      scheduler_(scheduler),
      timer_(scheduler.make_timer([this] { on_time_limit(); })),
      requests_left_(most_requests) {
    if (slot) {
        exchange_ = std::make_shared<Exchange>(std::move(*slot), std::move(handler));
        timer_->set(scheduler_.now().instant + time_limit);
        return;
    }
    const bool is_full = slot.error().code == ErrorCode::server_full;
    respond({.status = is_full ? HttpStatus::service_unavailable : HttpStatus::too_many_requests,
             .body = slot.error().message + '\n',
             .fields = {{"Retry-After", std::to_string(time_limit.count())}}},
            true, false);
}

void HttpDoor::read(std::string_view bytes) {
    if (!exchange_) return;
    exchange_->unread += bytes;
    serve_waiting();
}

void HttpDoor::finish() {
    if (!exchange_) return;
    exchange_->input_ended = true;
    serve_waiting();
}

void HttpDoor::stop() {
    exchange_.reset();
    timer_->set(std::nullopt);
}

void HttpDoor::serve_waiting() {
    const std::shared_ptr<Exchange> exchange = exchange_;  // A response may end it, while its handler runs.
    if (std::exchange(exchange->is_reading, true)) return;
    while (exchange_ && !exchange->is_serving) {
        const auto next = exchange->reader.read(exchange->unread);
        if (!next) break;
        if (!*next) return respond(next->error(), true, false);
        const HttpRequest& request = **next;
        exchange->is_serving = true;
        const bool keep_alive = request.keep_alive && --requests_left_ > 0;
        exchange->handler(request, [this, alive = std::weak_ptr(exchange), with_body = request.method != "HEAD",
                                    keep_alive](const HttpResponse& response) {
            if (!alive.expired() && exchange_) respond(response, with_body, keep_alive);
        });
    }
    exchange->is_reading = false;
    if (!exchange_) return;
    stream_.set_listening(!exchange->is_serving);  // So no more than one read waits here.
    if (exchange->is_serving || !exchange->input_ended) return;
    stop();
    stream_.hang_up();
}

void HttpDoor::respond(const HttpResponse& response, bool with_body, bool keep_alive) {
    stream_.send(serialize(response, with_body, keep_alive || response.upgrade));
    if (response.upgrade) {
        const std::string unread = std::move(exchange_->unread);
        stop();
        timer_.reset();
        stream_.set_listening(true);
        hand_over(response.upgrade(stream_), unread);
    } else if (keep_alive) {
        exchange_->is_serving = false;
        timer_->set(scheduler_.now().instant + time_limit);
        serve_waiting();
    } else {
        stop();
        stream_.hang_up();
    }
}

void HttpDoor::on_time_limit() {
    if (exchange_->reader.is_within_a_request()) {
        const std::string why = fmt::format("A request must come whole within {} seconds.\n", time_limit.count());
        return respond({HttpStatus::request_timeout, why}, true, false);
    }
    stop();
    stream_.hang_up();
}

}  // namespace chess::server
