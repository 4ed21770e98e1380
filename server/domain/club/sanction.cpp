#include "server/domain/club/sanction.hpp"

#include <fmt/format.h>

#include "server/domain/minute_text.hpp"

namespace chess::server {

std::string Sanction::terms() const {
    const std::string end = until ? " until " + minute_text(std::chrono::ceil<std::chrono::minutes>(*until)) : "";
    return reason.empty() ? end : end + ": " + reason;
}

Refusal Sanction::refusal() const {
    const std::string ending = terms() + (reason.empty() ? "." : "");
    if (kind == SanctionKind::silence) return {ErrorCode::silenced, "You may not chat" + ending};
    if (!until && reason.empty()) return {ErrorCode::banned, "The operator has banned you from this server."};
    return {ErrorCode::banned, "You are banned from this server" + ending};
}

std::string Sanction::imposed_on(std::string_view name) const {
    return fmt::format("{} {}{}", kind == SanctionKind::ban ? "banned" : "silenced", name, terms());
}

std::string lifting_of(SanctionKind kind, std::string_view name) {
    return fmt::format("lifted the {} of {}", name_of(kind), name);
}

}  // namespace chess::server
