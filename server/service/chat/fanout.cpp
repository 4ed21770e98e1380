#include "server/service/chat/fanout.hpp"

namespace chess::server {

std::optional<Refusal> Fanout::congestion() const {
    if (waiting_.size() < most_waiting) return std::nullopt;
    return Refusal{ErrorCode::rate_limited, "Too much is being said at once. Try again in a moment."};
}

void Fanout::tell(std::shared_ptr<const OutgoingEvent> event, const std::vector<Session*>& audience) {
    Delivery& delivery = waiting_.emplace_back(Delivery{.event = std::move(event)});
    delivery.untold.reserve(audience.size());
    for (Session* session : audience) delivery.untold.push_back(session->weak_from_this());
    if (waiting_.size() == 1) tell_next_slice();
}

void Fanout::tell_next_slice() {
    Delivery& delivery = waiting_.front();
    for (int told = 0; told < slice && !delivery.untold.empty(); ++told) {
        if (const auto session = delivery.untold.back().lock()) session->tell(*delivery.event);
        delivery.untold.pop_back();
    }
    if (delivery.untold.empty()) waiting_.pop_front();
    if (!waiting_.empty()) scheduler_.post([this] { tell_next_slice(); });
}

}  // namespace chess::server
