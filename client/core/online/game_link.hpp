#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/core/address.hpp"
#include "proto/core/session.hpp"

namespace chess::client {

/// What a link to a server's page tells a terminal: where the server is, and perhaps which game is meant.
struct GameLink {
    static constexpr std::size_t longest = 200;  ///< In bytes, of a link that is shown.

    proto::Address server;
    std::optional<proto::GameCode> game;

    /// True of no host and no code, so such a text is a link or a mistake.
    static bool is_meant(std::string_view typed) { return typed.find('/') != std::string_view::npos; }

    /// Reads `http://HOST:PORT/g/CODE`, also with https or no scheme, and the link to the page itself. One without a
    /// port goes through a proxy that passes on HTTP alone, so the server is taken to be on its usual port.
    static std::optional<GameLink> parse(std::string_view typed);
};

/// The link that opens the game in a browser. Nothing if the server has no page, or gave something other than a plain
/// http or https address: the player will hand this on, and a friend may paste it into a shell.
std::optional<std::string> link_to(const proto::GameCode& game, const proto::Invite& invite);

}  // namespace chess::client
