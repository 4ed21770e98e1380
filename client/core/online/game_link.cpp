#include "client/core/online/game_link.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace chess::client {

namespace {

constexpr std::string_view game_path = "/g/";

/// Of "http://" or "https://" at the start, or 0.
std::size_t scheme_length(std::string_view link) {
    for (const std::string_view scheme : {"http://", "https://"}) {
        if (text::lowercase(link.substr(0, scheme.size())) == scheme) return scheme.size();
    }
    return 0;
}

bool has_only_letters_digits_and(std::string_view marks, std::string_view word) {
    return std::ranges::all_of(word, [marks](char c) {
        return text::is_lower(text::to_lower(c)) || (c >= '0' && c <= '9') || marks.find(c) != std::string_view::npos;
    });
}

}  // namespace

std::optional<GameLink> GameLink::parse(std::string_view typed) {
    typed = text::trim(typed);
    typed = typed.substr(0, typed.find_first_of("?#"));
    typed.remove_prefix(scheme_length(typed));
    while (typed.ends_with('/')) typed.remove_suffix(1);

    const std::string_view host = typed.substr(0, typed.find('/'));
    const auto server = proto::Address::parse(host);
    if (!server || host.empty()) return std::nullopt;
    if (host == typed) return GameLink{.server = *server};

    const std::string_view code = typed.substr(typed.rfind('/') + 1);
    const std::string_view folder = typed.substr(host.size(), typed.size() - host.size() - code.size());
    if (!text::lowercase(folder).ends_with(game_path) || !has_only_letters_digits_and("", code)) return std::nullopt;
    return GameLink{.server = *server, .game = proto::GameCode(code)};
}

std::optional<std::string> link_to(const proto::GameCode& game, const proto::Invite& invite) {
    if (!invite.link) return std::nullopt;
    std::string link = *invite.link + std::string(game_path) + game.str();
    if (link.size() > GameLink::longest || scheme_length(link) == 0 || !has_only_letters_digits_and("-._~:/%[]", link))
        return std::nullopt;
    return link;
}

}  // namespace chess::client
