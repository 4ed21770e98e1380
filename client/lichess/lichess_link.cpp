#include "client/lichess/lichess_link.hpp"

#include <algorithm>
#include <utility>

#include "client/lichess/adapter/adapter.hpp"
#include "client/lichess/adapter/board_rules.hpp"
#include "common/base/overloaded.hpp"

namespace chess::client::lichess {

LichessLink::LichessLink(Outside& outside, Transport::Listener& listener, Handlers handlers)
    : outside_(outside),
      listener_(listener),
      handlers_(std::move(handlers)),
      backoff_(std::chrono::seconds(10), outside.now()) {}

LichessLink::~LichessLink() = default;

Abilities LichessLink::abilities() {
    Abilities all = board_rules();
    all.requests = Adapter::served_types();
    return all;
}

void LichessLink::connect(Millis delay) {
    is_open_ = false;
    adapter_.reset();
    outbox_.clear();
    connection_ = std::make_shared<bool>();
    const Instant now = outside_.now();
    if (std::exchange(has_connected_, true)) delay = std::max({delay, backoff_.next(now), memory_.pause.left(now)});
    opening_ = outside_.after(delay, [this] {
        adapter_ = std::make_unique<Adapter>(outside_, static_cast<Outlet&>(*this), memory_);
        is_open_ = true;
        backoff_.on_opened(outside_.now());
        listener_.on_connected(std::nullopt);
    });
}

void LichessLink::send(const std::string& line) {
    if (!is_open_) return;
    const proto::DecodedRequest decoded = proto::decode_request(line);
    if (!decoded.request) return deliver({decoded.id, decoded.request.error()});
    adapter_->serve(*decoded.request, decoded.id);
}

void LichessLink::end(const Ending& ending) {
    post(ending);
    is_open_ = false;
}

/// News waits for the loop, so that the adapter is never called, or destroyed, from within itself.
void LichessLink::post(News news) {
    if (!is_open_) return;
    if (outbox_.empty()) passing_on_ = outside_.after(Millis::zero(), [this] { pass_on(); });
    outbox_.push_back(std::move(news));
}

void LichessLink::pass_on() {
    if (!is_open_) adapter_.reset();
    const std::weak_ptr<bool> connection = connection_;
    const Handlers handlers = handlers_;
    for (const News& news : std::exchange(outbox_, {})) {
        std::visit(Overloaded{[this](const proto::DecodedNotice& notice) { listener_.on_notice(notice); },
                              [&handlers](const std::string& sentence) { handlers.on_remark(sentence); },
                              [&handlers](const Ending& ending) { handlers.on_ending(ending); }},
                   news);
        if (connection.expired()) return;
    }
}

}  // namespace chess::client::lichess
