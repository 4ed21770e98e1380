#include "server/doors/lichess/api_call.hpp"

#include <utility>

#include "common/json/writer.hpp"
#include "server/doors/lichess/shapes/replies.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

namespace chess::server::lichess {
namespace {

/// It names no house variant, so the service keeps those from the session.
proto::Hello hello_with(const std::optional<proto::Token>& token) {
    return {.token = token, .correspondence = true, .variants = names_of_lichess_variants()};
}

}  // namespace

ApiCall::ApiCall(ApiContext& context, Asked asked, HttpDoor::Respond respond)
    : context_(context),
      asked_(std::move(asked)),
      respond_(std::move(respond)),
      link_(context.service, context.scheduler, *this) {}

ApiCall::~ApiCall() {
    if (body_) body_->break_off();  // At a shutdown, its connection lives longer.
}

void ApiCall::open_session(Origin origin, bool is_encrypted, std::function<void()> on_over) {
    on_over_ = std::move(on_over);
    link_.open(std::move(origin), is_encrypted, hello_with(std::nullopt));
}

void ApiCall::say_hello(const std::function<void(const proto::Scopes&)>& then, OnRefusal otherwise) {
    const auto on_welcome = [this, then](const proto::HelloReply& reply) {
        player_ = reply.player;
        then(reply.scopes.value_or(proto::Scopes()));
    };
    ask(hello_with(asked_.token), on_welcome, std::move(otherwise));
}

bool ApiCall::check_parameters() {
    const auto& fault = asked_.parameters.fault();
    if (fault) refuse({HttpStatus::bad_request, *fault});
    return !fault;
}

void ApiCall::relay(proto::Request request, OnRefusal otherwise) {
    send(std::move(request), [this](const proto::AnyReply& /*reply*/) { answer_ok(); }, std::move(otherwise));
}

void ApiCall::respond(const HttpResponse& response) {
    if (is_over_) return;
    finish();
    respond_(response);
}

void ApiCall::answer(std::string json, HttpStatus status) {
    respond({.status = status, .body = std::move(json), .content_type = json_type});
}

void ApiCall::answer_ok() {
    answer(json::to_text(OkBody{}));
}

void ApiCall::refuse(const ApiError& error) {
    if (!body_) return respond(error.response());
    body_->break_off();
    finish();
}

void ApiCall::begin_stream(std::string content_type) {
    if (is_over_ || body_) return;
    body_ = std::make_shared<StreamedBody>([this] {
        if (task_) task_->on_client_gone();
        finish();
    });
    keep_alive_ = context_.scheduler.make_timer([this] {
        write("\n");
        keep_alive_later();
    });
    keep_alive_later();
    respond_({.content_type = std::move(content_type), .fields = {{"Cache-Control", "no-store"}}, .stream = body_});
}

void ApiCall::write(std::string_view text) {
    if (body_) body_->write(text);
}

void ApiCall::end_stream() {
    begin_stream();
    if (body_) body_->end();
    finish();
}

void ApiCall::after(Millis delay, std::function<void()> task) {
    if (is_over_) return;
    delayed_ = std::move(task);
    if (!delay_) delay_ = context_.scheduler.make_timer([this] { std::exchange(delayed_, nullptr)(); });
    delay_->set(context_.scheduler.now().instant + delay);
}

void ApiCall::on_event(const proto::Event& event) {
    if (const auto* renamed = std::get_if<proto::Renamed>(&event)) player_ = renamed->player;
    if (task_) task_->on_event(event);
}

void ApiCall::send(proto::Request request, std::function<void(const proto::AnyReply&)> then, OnRefusal otherwise) {
    if (!otherwise) otherwise = [this](const Refusal& refusal) { refuse(ApiError::of(refusal)); };
    link_.ask(std::move(request), {.on_reply = std::move(then), .on_refusal = std::move(otherwise)});
}

void ApiCall::keep_alive_later() {
    keep_alive_->set(context_.scheduler.now().instant + keep_alive_interval);
}

void ApiCall::finish() {
    if (std::exchange(is_over_, true)) return;
    if (keep_alive_) keep_alive_->set(std::nullopt);
    if (delay_) delay_->set(std::nullopt);
    link_.close(std::move(on_over_));
}

}  // namespace chess::server::lichess
