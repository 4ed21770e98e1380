#pragma once

#include <optional>
#include <string>

#include "proto/club/moderation.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server {

using proto::SanctionKind;

/// A ban or a silence. Only the operator may leave out the reason or the end.
struct Sanction {
    SanctionKind kind = SanctionKind::ban;
    std::string reason;
    std::optional<WallTime> until;

    friend bool operator==(const Sanction&, const Sanction&) = default;

    bool holds_at(WallTime now) const { return !until || now < *until; }

    /// Such as " until 2024-03-09 18:30 UTC: insults", to follow a verb. Empty without either.
    std::string terms() const;

    /// What the player is told.
    Refusal refusal() const;

    /// For the record of acts: "banned Ann until ...".
    std::string imposed_on(std::string_view name) const;
};

/// For the record of acts: "lifted the ban of Ann".
std::string lifting_of(SanctionKind kind, std::string_view name);

}  // namespace chess::server
