#include "server/doors/lichess/route.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace chess::server::lichess {

std::optional<ApiError> Access::objection_to(const PlayerInfo& player, const proto::Scopes& granted) const {
    if (!scopes.empty() && std::ranges::find_first_of(scopes, granted) == scopes.end()) {
        std::string names;
        for (const proto::Scope scope : scopes) names.append(names.empty() ? "" : " or ").append(name_of(scope));
        return ApiError{HttpStatus::forbidden, "Missing scope: this needs a token with " + names + "."};
    }
    if (audience == Audience::bots && !player.bot)
        return ApiError{HttpStatus::bad_request, "This is for bot accounts. Use /api/board/, or upgrade the account."};
    if (audience == Audience::people && player.bot)
        return ApiError{HttpStatus::bad_request, "This is not for bot accounts. Use /api/bot/."};
    return std::nullopt;
}

bool Route::match(const HttpRequest& request, Parameters& parameters) const {
    if (request.method != method) return false;
    const auto wanted = text::split(path, "/");
    const auto given = text::split(request.path, "/");
    const auto fits = [](std::string_view pattern, std::string_view part) {
        return pattern.starts_with('{') || pattern == part;
    };
    if (!std::ranges::equal(wanted, given, fits)) return false;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (!wanted[i].starts_with('{')) continue;
        const auto value = percent_decoded(given[i]);
        if (!value) parameters.object("The path is not UTF-8.");
        parameters.set(std::string(wanted[i].substr(1, wanted[i].size() - 2)), value.value_or(""));
    }
    return true;
}

}  // namespace chess::server::lichess
