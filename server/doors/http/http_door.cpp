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

HttpDoor::~HttpDoor() {
    if (streamed_) streamed_->stream_ = nullptr;
}

void HttpDoor::read(std::string_view bytes) {
    if (!exchange_) return;
    exchange_->unread += bytes;
    serve_waiting();
}

void HttpDoor::finish() {
    if (streamed_) {
        stop();
        return stream_.hang_up();
    }
    if (!exchange_) return;
    exchange_->input_ended = true;
    serve_waiting();
}

void HttpDoor::stop() {
    exchange_.reset();
    timer_->set(std::nullopt);
    if (const auto body = std::exchange(streamed_, nullptr)) body->lose();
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
        exchange->takes_chunks = request.takes_chunks;
        timer_->set(scheduler_.now().instant + time_limit);
        const bool keep_alive = request.keep_alive && --requests_left_ > 0;
        exchange->handler(request, [this, alive = std::weak_ptr(exchange), with_body = request.method != "HEAD",
                                    keep_alive](const HttpResponse& response) {
            if (!alive.expired() && exchange_) return respond(response, with_body, keep_alive);
            if (response.stream) response.stream->lose();
        });
    }
    exchange->is_reading = false;
    if (!exchange_) return;
    if (exchange->reader.take_wish_to_continue()) stream_.send("HTTP/1.1 100 Continue\r\n\r\n");
    stream_.set_listening(!exchange->is_serving);  // So no more than one read waits here.
    if (exchange->is_serving || !exchange->input_ended) return;
    stop();
    stream_.hang_up();
}

void HttpDoor::respond(const HttpResponse& response, bool with_body, bool keep_alive) {
    if (response.stream) return begin_stream(response, with_body);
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

void HttpDoor::begin_stream(HttpResponse response, bool with_body) {
    const bool is_chunked = exchange_->takes_chunks;
    const bool has_reader = with_body && !exchange_->input_ended;
    if (is_chunked) response.fields.emplace_back("Transfer-Encoding", "chunked");
    response.fields.emplace_back("X-Accel-Buffering", "no");  // Or nginx would hold each piece back.
    stream_.send(head_of(response));
    stop();
    streamed_ = response.stream;
    streamed_->stream_ = &stream_;
    streamed_->is_chunked_ = is_chunked;
    stream_.set_listening(true);  // Only the end of its input shows that the reader has gone.
    if (!has_reader) finish();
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
