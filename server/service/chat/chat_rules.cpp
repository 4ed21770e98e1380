#include "server/service/chat/chat_rules.hpp"

#include "server/domain/club/texts.hpp"

namespace chess::server {

std::optional<Refusal> ChatRules::admit(const std::string& line, const AnyCall& call) {
    const PlayerId& speaker = call.session().player().id;
    const Moment& now = call.arrival();
    if (const auto& silence = players_.silence_of(speaker); silence && silence->holds_at(now.wall))
        return silence->refusal();
    if (auto objection = objection_to_line(line, "text", proto::longest_chat_line)) return objection;
    if (throttle_.is_blocked(speaker, now.instant))
        return Refusal{ErrorCode::rate_limited, "Slow down: five messages in ten seconds."};
    throttle_.strike(speaker, now.instant);
    return std::nullopt;
}

}  // namespace chess::server
