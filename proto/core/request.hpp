#pragma once

#include "proto/core/vocabulary.hpp"

// A request is a struct with its `type` on the wire, its fields, and the `Reply` that its `ok` carries.
// Unless it says `needs_no_hello`, it is refused before `hello`. If it says `for_organisers`, it is refused to all
// others. If it says `is_public`, a door may make it for someone who gives no name. docs/protocol.md has the meanings.
namespace chess::proto {

/// The base of a message that has no fields.
struct Bare {
    static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// The reply that carries nothing.
struct Done : Bare {};

/// The base of a request whose only field names a game.
struct AboutGame {
    GameCode game;

    static void fields(auto& self, auto& field) { field("game", self.game); }
};

}  // namespace chess::proto
