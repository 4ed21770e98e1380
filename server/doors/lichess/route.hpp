#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/doors/lichess/api_call.hpp"

namespace chess::server::lichess {

/// Who may use a route.
enum class Audience : std::uint8_t {
    unchecked,  ///< Any token that comes with the request is passed over.
    guests,     ///< It needs a token only on a server that takes no guests.
    accounts,
    people,  ///< Accounts that are not bots.
    bots,
};

struct Access {
    Audience audience = Audience::accounts;
    proto::Scopes scopes;  ///< The token needs one of these, if there are any.

    /// Nothing if that player may, with a token of those scopes.
    std::optional<ApiError> objection_to(const PlayerInfo& player, const proto::Scopes& granted) const;
};

struct Route {
    std::string method;
    std::string path;  ///< A part in braces is a parameter of that name.
    Access access;
    void (*handler)(ApiCall&) = nullptr;

    /// Whether the call counts as being connected, and so hears events. Null for never.
    bool (*stays)(Parameters&) = nullptr;

    /// If the request is for this route, adds what its path names to the parameters.
    bool match(const HttpRequest& request, Parameters& parameters) const;
};

/// The whole API. The first route that matches is the one.
std::span<const Route> routes();

}  // namespace chess::server::lichess
