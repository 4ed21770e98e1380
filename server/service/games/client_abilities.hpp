#pragma once

#include <compare>

#include "server/service/core/session.hpp"

namespace chess::server {

/// As much of a game as decides whether a client can show it.
struct GameKind {
    bool is_correspondence = false;

    /// From a game's terms, or from a request, summary or lobby entry that repeats them.
    static GameKind of(const auto& terms) { return {.is_correspondence = terms.days.has_value()}; }

    /// Of the games that are rated in that category.
    static GameKind of(Category category) { return {.is_correspondence = category == Category::correspondence}; }

    friend auto operator<=>(const GameKind&, const GameKind&) = default;
};

/// The kinds of game that a connection's client has said in `hello` that it can show. It is never listed, offered or
/// sent a game of another kind, even its own player's, since it would take the game for something that it is not.
class ClientAbilities {
public:
    explicit ClientAbilities(const Session& session) : correspondence_(session.knows_correspondence()) {}

    bool can_show(GameKind kind) const { return !kind.is_correspondence || correspondence_; }

    friend auto operator<=>(const ClientAbilities&, const ClientAbilities&) = default;

private:
    bool correspondence_;
};

inline bool can_show(const Session& session, GameKind kind) {
    return ClientAbilities(session).can_show(kind);
}

/// Refuses the call itself if its client cannot show that kind of game.
inline bool check_can_show(const AnyCall& call, GameKind kind) {
    if (can_show(call.session(), kind)) return true;
    call.refuse(
        {ErrorCode::not_allowed, "Your client does not know correspondence games. Update it to play or see them."});
    return false;
}

}  // namespace chess::server
