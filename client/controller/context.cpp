#include "client/controller/context.hpp"

namespace chess::client {

bool Context::send(proto::Request request, Millis delay) {
    const bool is_a_way_in =
        std::holds_alternative<proto::LogIn>(request) || std::holds_alternative<proto::Register>(request);
    const bool linked = model_.link == Link::online || std::holds_alternative<proto::Hello>(request) ||
                        (model_.link == Link::logged_out && is_a_way_in);
    if (!linked && model_.venue == Venue::none) {
        warn("That needs a server. Type online to connect.");
        return false;
    }
    if (!linked && model_.link == Link::logged_out) {
        warn("This server takes no guests. Type login, or register.");
        return false;
    }
    if (!linked || unanswered_.size() >= most_unanswered) {
        warn("The server is not answering. Try again when it is back.");
        return false;
    }
    unanswered_.emplace(++last_id_, Sent{.request = request, .at = now_});
    effects_.requests.push_back({.id = last_id_, .request = std::move(request), .delay = delay});
    return true;
}

std::optional<Context::Sent> Context::take_request(std::int64_t id) {
    auto entry = unanswered_.extract(id);
    return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

}  // namespace chess::client
