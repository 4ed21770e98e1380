#include "client/lichess/api/api.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/lichess/api/shapes.hpp"

namespace chess::client::lichess {

using proto::ErrorCode;

proto::Error refusal_for(std::string_view site, const HttpRequest& request, int status, std::string_view body) {
    if (status >= 300 && status < 400)
        return {ErrorCode::bad_request,
                fmt::format("{} redirects to another address. That is not followed, since your token is for it alone.",
                            site)};
    const std::string complaint = read_complaint(body);
    std::string sentence = complaint.empty() ? fmt::format("{} answers with the status {}.", site, status)
                                             : fmt::format("{} says: {}", site, complaint);
    if (status != 403) return {status == 404 ? ErrorCode::no_such_game : ErrorCode::bad_request, sentence};
    if (!request.scope.empty()) sentence += fmt::format(" (That needs a token with the scope {}.)", request.scope);
    return {ErrorCode::not_allowed, sentence};
}

void Api::ask(HttpRequest request, OnBody on_body, OnRefused on_refused) {
    if (waiting_.size() >= most_waiting)
        return on_refused({ErrorCode::unavailable, fmt::format("{} is slow to answer.", outside_.site_name())});
    const auto only_reads = [](const Question& other) { return other.request.method == HttpRequest::Method::get; };
    Question question{std::move(request), std::move(on_body), std::move(on_refused)};
    const auto place = only_reads(question) ? waiting_.end() : std::ranges::find_if(waiting_, only_reads);
    waiting_.insert(place, std::move(question));
    start_next();
}

std::optional<proto::Error> Api::obstacle() const {
    const auto left = std::chrono::ceil<std::chrono::seconds>(pause_left());
    if (left.count() == 0) return std::nullopt;
    return proto::Error{ErrorCode::rate_limited, fmt::format("{} has asked for a pause. Try again in {} s.",
                                                             outside_.site_name(), left.count())};
}

std::optional<proto::Error> Api::take_refusal(const HttpRequest& request, int status, std::string_view body) {
    const std::string site = outside_.site_name();
    if (status == 401) {
        listener_.end({Ending::Cause::login_refused, fmt::format("{} no longer takes your login.", site)});
        return std::nullopt;
    }
    // These come from a gateway whose server is away.
    if (status >= 502 && status <= 504) {
        lose({fmt::format("it answers with the status {}", status)});
        return std::nullopt;
    }
    if (status != 429) return refusal_for(site, request, status, body);
    pause_.begin(outside_.now());
    listener_.remark(fmt::format("{} asks for a pause, so nothing is sent for a minute.", site));
    return obstacle();
}

void Api::lose(const HttpFailure& failure) {
    listener_.end({failure.is_untrusted ? Ending::Cause::unfit : Ending::Cause::lost,
                   fmt::format("Cannot reach {}: {}.", outside_.site_name(), failure.cause)});
}

proto::Error Api::unreadable() const {
    return {ErrorCode::bad_json, fmt::format("The answer of {} cannot be read.", outside_.site_name())};
}

void Api::start_next() {
    while (!current_ && !waiting_.empty()) {
        Question question = std::move(waiting_.front());
        waiting_.pop_front();
        if (const auto refusal = obstacle()) {
            question.on_refused(*refusal);
            continue;
        }
        current_ = std::make_unique<Exchange>(Exchange{.question = std::move(question)});
        Exchange& exchange = *current_;
        exchange.transfer =
            outside_.start(exchange.question.request, {std::bind_front(&Api::on_data, this, std::ref(exchange)),
                                                       std::bind_front(&Api::finish, this, std::ref(exchange))});
        on_data(exchange, 0, "");
    }
}

void Api::on_data(Exchange& exchange, int status, std::string_view bytes) {
    const auto fail = [this, &exchange](std::string cause) {
        const HttpFailure failure{std::move(cause)};
        finish(exchange, &failure);
    };
    exchange.status = status;
    if (exchange.body.size() + bytes.size() > largest_body) return fail("its answer is too long");
    exchange.body += bytes;
    exchange.deadline = outside_.after(longest_wait, [fail] { fail("it does not answer"); });
}

void Api::finish(Exchange& exchange, const HttpFailure* failure) {
    // A refusal counts even if its body is lost, or the next connection would break a pause.
    if (failure != nullptr && (exchange.status == 0 || is_success(exchange.status))) return give_up(*failure);
    const std::unique_ptr<Exchange> done = std::move(current_);
    if (is_success(exchange.status)) {
        exchange.question.on_body(exchange.body);
    } else if (const auto refusal = take_refusal(exchange.question.request, exchange.status, exchange.body)) {
        exchange.question.on_refused(*refusal);
    } else {
        waiting_.clear();
    }
    start_next();
}

void Api::give_up(const HttpFailure& failure) {
    lose(failure);
    waiting_.clear();
    current_.reset();
}

}  // namespace chess::client::lichess
