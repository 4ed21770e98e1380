#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/pieces/color.hpp"
#include "proto/core/request.hpp"

// Opening, playing and watching a game.
namespace chess::proto {

enum class SeatChoice : std::uint8_t { random, white, black, both };

constexpr auto values_of(SeatChoice /*any*/) {
    return values_up_to<SeatChoice::both>();
}
constexpr std::string_view name_of(SeatChoice choice) {
    return std::array{"random", "white", "black", "both"}.at(static_cast<std::size_t>(choice));
}

struct CreateReply {
    GameCode game;

    static void fields(auto& self, auto& field) { field("game", self.game); }
};

struct Create {
    static constexpr std::string_view type = "create";
    using Reply = CreateReply;
    SeatChoice color = SeatChoice::random;
    std::optional<TimeControl> clock;
    VariantName variant;
    std::optional<std::string> fen;
    bool is_private = true;
    bool rated = false;
    std::optional<int> days;

    static void fields(auto& self, auto& field) {
        field.or_default("color", self.color);
        field("clock", self.clock);
        field.or_default("variant", self.variant);
        field("fen", self.fen);
        field.or_default("private", self.is_private);
        field.if_set("rated", self.rated);
        field("days", self.days);
    }
};

struct JoinReply {
    GameCode game;
    Color color = Color::white;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("color", self.color);
    }
};

struct Join : AboutGame {
    static constexpr std::string_view type = "join";
    using Reply = JoinReply;
};

struct Watch : AboutGame {
    static constexpr std::string_view type = "watch";
    using Reply = Done;
};

/// Watches a listed game of that player's: one on the clock if there is one.
struct WatchPlayer {
    static constexpr std::string_view type = "watch_player";
    using Reply = CreateReply;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct Unwatch : AboutGame {
    static constexpr std::string_view type = "unwatch";
    using Reply = Done;
};

struct PlayMove {
    static constexpr std::string_view type = "move";
    using Reply = Done;
    GameCode game;
    std::string move;
    std::optional<Revision> rev;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("move", self.move);
        field("rev", self.rev);
    }
};

struct Resign : AboutGame {
    static constexpr std::string_view type = "resign";
    using Reply = Done;
};

struct Abort : AboutGame {
    static constexpr std::string_view type = "abort";
    using Reply = Done;
};

/// The base of a request about an offer.
struct AboutOffer {
    GameCode game;
    OfferKind kind = OfferKind::draw;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("kind", self.kind);
    }
};

struct Offer : AboutOffer {
    static constexpr std::string_view type = "offer";
    using Reply = Done;
};

struct Accept : AboutOffer {
    static constexpr std::string_view type = "accept";
    using Reply = Done;
};

struct Decline : AboutOffer {
    static constexpr std::string_view type = "decline";
    using Reply = Done;
};

struct Claim {
    static constexpr std::string_view type = "claim";
    using Reply = Done;
    GameCode game;
    bool draw = false;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field.or_default("draw", self.draw);
    }
};

struct PgnReply {
    std::string pgn;

    static void fields(auto& self, auto& field) { field("pgn", self.pgn); }
};

struct GetPgn : AboutGame {
    static constexpr std::string_view type = "pgn";
    using Reply = PgnReply;
};

}  // namespace chess::proto
