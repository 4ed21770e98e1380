#include "server/doors/lichess/session_link.hpp"

#include <utility>

#include "server/service/service.hpp"

namespace chess::server::lichess {

void SessionLink::open(Origin origin, bool is_encrypted, const proto::Hello& abilities) {
    is_encrypted_ = is_encrypted;
    scheduler_.post([this, from = std::move(origin), shown = ClientAbilities(abilities)] {
        session_ = service_.connect(*this, from);
        session_->set_abilities(shown);
    });
}

void SessionLink::ask(proto::Request request, Handlers handlers) {
    if (is_closed_) return;
    unanswered_.push_back(std::move(handlers));
    // The id only tells a refusal of the request from one of the session.
    scheduler_.post(
        [this, asked = std::move(request)] { session_->on_request({.id = std::int64_t{1}, .request = asked}); });
}

void SessionLink::close(std::function<void()> then) {
    is_closed_ = true;
    scheduler_.post([this, last = std::move(then)] {
        if (session_) session_->on_disconnected();
        last();
    });
}

void SessionLink::reply(const proto::AnyReply& reply, const std::optional<proto::RequestId>& /*id*/) {
    if (!is_closed_) take_handlers().on_reply(reply);
}

void SessionLink::refuse(const Refusal& refusal, const std::optional<proto::RequestId>& id) {
    if (is_closed_) return;
    if (!id) return listener_.on_turned_away(refusal);
    take_handlers().on_refusal(refusal);
}

void SessionLink::tell(const OutgoingEvent& event) {
    if (!is_closed_) listener_.on_event(event.event());
}

SessionLink::Handlers SessionLink::take_handlers() {
    Handlers first = std::move(unanswered_.front());
    unanswered_.pop_front();
    return first;
}

}  // namespace chess::server::lichess
