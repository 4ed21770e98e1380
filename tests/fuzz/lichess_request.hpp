#pragma once

#include <algorithm>

#include "common/base/text.hpp"
#include "server/doors/lichess/route.hpp"
#include "server/doors/lichess/routes/new_game.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

/// What the Lichess door makes of a request before the service sees it.
inline void try_lichess_request(const server::HttpRequest& request) {
    using server::lichess::NewGameWish;
    server::Parameters parameters(request);
    for (const server::lichess::Route& route : server::lichess::routes()) {
        if (route.match(request, parameters)) break;
    }
    for (const char* name : {"name", "game", "text", "fen"}) {
        const std::string value = parameters.text(name).value_or("");
        require(text::valid_length(value) == value.size(), "a parameter is text");
    }
    for (const auto read : {NewGameWish::in_challenge, NewGameWish::in_seek}) {
        server::Parameters given = parameters;
        const auto clock = read(given).kind.clock;
        if (given.fault() || !clock) continue;
        using proto::TimeControl;
        require(clock->initial == std::clamp(clock->initial, TimeControl::shortest, TimeControl::longest) &&
                    clock->increment == std::clamp(clock->increment, Millis::zero(), TimeControl::largest_increment),
                "a clock is within the bounds that the JSON door keeps");
    }
}

/// The same with the bytes as a path, as a form and as JSON, since few make a whole request.
inline void try_lichess_bytes(std::string_view bytes) {
    const std::string input(bytes);
    try_lichess_request({.method = "POST", .path = "/api/challenge/" + input, .query = "clock.limit=" + input});
    try_lichess_request({.method = "POST", .query = "increment=1&time=" + input});
    try_lichess_request({.method = "POST", .fields = {{"content-type", "application/json"}}, .body = input});
}

}  // namespace chess::fuzz
