#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "proto/core/session.hpp"
#include "server/domain/match/events.hpp"

namespace chess::server {

/// As much of a game as decides whether a client can show it: the set of abilities that this takes.
class GameKind {
public:
    /// These two compare no text, since every move asks.
    static GameKind of(const Opened& terms) { return of(*terms.variant).with_days(terms.days); }
    static GameKind of(const Variant& variant) { return variant == Variant::standard ? GameKind() : needing(variant); }

    /// A name that is not built in is taken for a house variant's.
    static GameKind of(const VariantName& variant);
    static GameKind of(const proto::TournamentTerms& terms) { return of(terms.variant); }

    /// Of the games that are rated in that category.
    static GameKind of(const Category& category);

    /// From a request or a lobby entry that repeats a game's terms.
    static GameKind asked_for(const auto& request) {
        return of(std::optional(request.variant).value_or(VariantName())).with_days(request.days);
    }

    bool is_correspondence() const { return (needs_ & correspondence) != 0; }

    friend auto operator<=>(const GameKind&, const GameKind&) = default;

private:
    friend class ClientAbilities;

    /// The further bits are for the built-in variants after standard chess, in their order.
    static constexpr std::uint32_t correspondence = 1;
    static constexpr std::uint32_t house_variants = 2;

    explicit GameKind(std::uint32_t needs = 0) : needs_(needs) {}
    static GameKind needing(const Variant& variant);
    GameKind with_days(std::optional<int> days) const { return GameKind(needs_ | (days ? correspondence : 0)); }

    std::uint32_t needs_;
};

/// The kinds of game that a connection's client has said in `hello` that it can show. It is never listed, offered or
/// sent a game of another kind, even its own player's, since it would take the game for something that it is not.
class ClientAbilities {
public:
    ClientAbilities() = default;

    /// Names that mean nothing here are passed over, for the sake of later clients.
    explicit ClientAbilities(const proto::Hello& hello);

    bool can_show(GameKind kind) const { return (kind.needs_ & ~has_) == 0; }
    bool include(ClientAbilities others) const { return can_show(GameKind(others.has_)); }

    /// Nothing if it can show that kind of game.
    std::optional<Refusal> objection_to(GameKind kind) const;

    friend auto operator<=>(const ClientAbilities&, const ClientAbilities&) = default;

private:
    std::uint32_t has_ = 0;
};

}  // namespace chess::server
