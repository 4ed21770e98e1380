#include "client/lichess/api/stream.hpp"

#include <utility>
#include <vector>

namespace chess::client::lichess {

Stream::Stream(Api& api, HttpRequest request, Handlers handlers)
    : api_(api), request_(std::move(request)), handlers_(std::make_shared<const Handlers>(std::move(handlers))) {
    open();
}

void Stream::allow_silence() {
    may_be_silent_ = true;
    if (transfer_) timer_.reset();
}

void Stream::open() {
    if (const Millis left = api_.pause_left(); left > Millis::zero()) {
        timer_ = api_.outside().after(left, [this] { open(); });
        return;
    }
    transfer_ = api_.outside().start(request_,
                                     {std::bind_front(&Stream::on_data, this), std::bind_front(&Stream::on_end, this)});
    watch();
}

void Stream::watch() {
    timer_ = may_be_silent_ ? nullptr : api_.outside().after(longest_silence, [this] { fail("it has gone silent"); });
}

void Stream::on_data(int status, std::string_view bytes) {
    watch();
    const bool is_first = std::exchange(status_, status) == 0;
    if (!is_success(status)) {
        complaint_ += bytes.substr(0, longest_line - complaint_.size());
        return;
    }
    const std::weak_ptr<bool> alive = alive_;
    if (const auto handlers = handlers_; is_first && handlers->on_open) handlers->on_open();
    if (!alive.expired()) deliver(bytes);
}

void Stream::on_end(const HttpFailure* failure) {
    transfer_.reset();
    timer_.reset();
    const auto handlers = handlers_;
    if (status_ != 0 && !is_success(status_)) {
        if (const auto refusal = api_.take_refusal(request_, status_, complaint_)) handlers->on_refused(*refusal);
    } else if (failure != nullptr || deliver("\n")) {  // An answer of one line need not end it.
        handlers->on_end(failure);
    }
}

void Stream::fail(std::string cause) {
    const HttpFailure failure{std::move(cause)};
    on_end(&failure);
}

bool Stream::deliver(std::string_view bytes) {
    std::vector<std::string> lines;
    const bool fits = framer_.feed(bytes, [&lines](std::string_view line) { lines.emplace_back(line); });
    const std::weak_ptr<bool> alive = alive_;
    const auto handlers = handlers_;
    for (const std::string& line : lines) {
        handlers->on_line(line);
        if (alive.expired()) return false;
    }
    if (!fits) fail("it sent a line that is too long");
    return fits;
}

}  // namespace chess::client::lichess
