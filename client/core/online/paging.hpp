#pragma once

#include <functional>
#include <optional>
#include <type_traits>

#include "client/core/context.hpp"

namespace chess::client {

inline void tell_of_lost_download(Context& context) {
    context.warn("The connection was lost, so nothing was saved.");
}

/// Takes one reply, and returns the request for the next, if that is wanted.
template <class Request>
using OnPart = std::function<std::optional<Request>(const typename Request::Reply&)>;

/// Asks for one part after another, and waits when the server says that it is going too fast.
template <class Request>
void fetch_parts(Context& context, const Request& request, const std::type_identity_t<OnPart<Request>>& on_part,
                 Millis delay = {}) {
    const auto on_ok = [&context, on_part](const typename Request::Reply& reply) {
        if (const auto next = on_part(reply)) fetch_parts(context, *next, on_part);
    };
    const auto on_refused = [&context, request, on_part](const proto::Error& refusal) {
        if (refusal.code != proto::ErrorCode::rate_limited) return context.warn(refusal.message);
        fetch_parts(context, request, on_part, std::chrono::seconds(1));
    };
    context.send(request, {on_ok, on_refused, [&context] { tell_of_lost_download(context); }}, delay);
}

}  // namespace chess::client
