#pragma once

#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// Whom an act is about.
struct NamedPlayer {
    std::string key;  ///< For the server: a player's id, or a name as it was typed.
    std::string name;

    static NamedPlayer of(const proto::PlayerInfo& player) { return {player.id.str(), player.name}; }
};

// Each asks for whatever else it needs, and says how it went.
void set_blocked(Context& context, const NamedPlayer& subject, bool blocked);
void report_player(Context& context, const NamedPlayer& subject);
void impose_sanction(Context& context, const NamedPlayer& subject, proto::SanctionKind kind);
void lift_sanction(Context& context, const NamedPlayer& subject, proto::SanctionKind kind);

/// Lists those whom the player has blocked, to let them through again.
void show_blocked(Context& context);

/// Shows what organisers and the operator have done, the latest first.
void show_acts(Context& context);

}  // namespace chess::client
