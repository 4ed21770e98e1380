#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "common/base/enums.hpp"
#include "common/chess/variant.hpp"
#include "proto/accounts.hpp"
#include "proto/lobby.hpp"
#include "proto/records.hpp"
#include "proto/vocabulary.hpp"

// What a client sends. docs/protocol.md gives the meanings.
namespace chess::proto {

enum class SeatChoice : std::uint8_t { random, white, black, both };

constexpr auto values_of(SeatChoice /*any*/) {
    return values_up_to<SeatChoice::both>();
}
constexpr std::string_view name_of(SeatChoice choice) {
    return std::array{"random", "white", "black", "both"}.at(static_cast<std::size_t>(choice));
}

/// The base of a request that has no fields.
struct Bare {
    static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// The base of a request whose only field names a game.
struct AboutGame {
    GameCode game;

    static void fields(auto& self, auto& field) { field("game", self.game); }
};

struct Hello {
    static constexpr std::string_view type = "hello";
    std::int64_t protocol = protocol_version;
    std::optional<std::string> name;
    std::optional<Token> token;
    bool heartbeat = false;
    bool bot = false;

    static void fields(auto& self, auto& field) {
        field("protocol", self.protocol);
        field("name", self.name);
        field("token", self.token);
        field.or_default("heartbeat", self.heartbeat);
        field.if_set("bot", self.bot);
    }
};

struct Create {
    static constexpr std::string_view type = "create";
    SeatChoice color = SeatChoice::random;
    std::optional<TimeControl> clock;
    Variant variant = Variant::standard;
    std::optional<std::string> fen;
    bool is_private = true;
    bool rated = false;

    static void fields(auto& self, auto& field) {
        field.or_default("color", self.color);
        field("clock", self.clock);
        field.or_default("variant", self.variant);
        field("fen", self.fen);
        field.or_default("private", self.is_private);
        field.if_set("rated", self.rated);
    }
};

struct Seek {
    static constexpr std::string_view type = "seek";
    std::optional<TimeControl> clock;
    Variant variant = Variant::standard;

    bool rated = false;

    friend auto operator<=>(const Seek&, const Seek&) = default;

    static void fields(auto& self, auto& field) {
        field("clock", self.clock);
        field.or_default("variant", self.variant);
        field.if_set("rated", self.rated);
    }
};

struct Challenge {
    static constexpr std::string_view type = "challenge";
    std::string name;
    Seek kind;
    SeatChoice color = SeatChoice::random;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        Seek::fields(self.kind, field);
        field.or_default("color", self.color);
    }
};

struct DeclineChallenge : AboutGame {
    static constexpr std::string_view type = "decline_challenge";
};

struct GetSummary : AboutGame {
    static constexpr std::string_view type = "summary";
};

struct PlayMove {
    static constexpr std::string_view type = "move";
    GameCode game;
    std::string move;
    std::optional<Revision> rev;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("move", self.move);
        field("rev", self.rev);
    }
};

struct Join : AboutGame {
    static constexpr std::string_view type = "join";
};

struct Watch : AboutGame {
    static constexpr std::string_view type = "watch";
};

struct Unwatch : AboutGame {
    static constexpr std::string_view type = "unwatch";
};

struct Resign : AboutGame {
    static constexpr std::string_view type = "resign";
};

struct GetPgn : AboutGame {
    static constexpr std::string_view type = "pgn";
};

struct Abort : AboutGame {
    static constexpr std::string_view type = "abort";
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
};

struct Accept : AboutOffer {
    static constexpr std::string_view type = "accept";
};

struct Decline : AboutOffer {
    static constexpr std::string_view type = "decline";
};

struct Claim {
    static constexpr std::string_view type = "claim";
    GameCode game;
    bool draw = false;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field.or_default("draw", self.draw);
    }
};

struct Pong {
    static constexpr std::string_view type = "pong";
    std::int64_t probe = 0;

    static void fields(auto& self, auto& field) { field("probe", self.probe); }
};

struct AcceptSeek {
    static constexpr std::string_view type = "accept_seek";
    EntryNumber number = 0;

    static void fields(auto& self, auto& field) { field("number", self.number); }
};

struct Say {
    static constexpr std::string_view type = "chat";
    GameCode game;
    std::string text;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("text", self.text);
    }
};

struct Mute {
    static constexpr std::string_view type = "mute";
    bool muted = true;

    static void fields(auto& self, auto& field) { field.or_default("muted", self.muted); }
};

struct LeaveLobby : Bare {
    static constexpr std::string_view type = "leave_lobby";
};

struct CancelSeek : Bare {
    static constexpr std::string_view type = "cancel_seek";
};

struct Ping : Bare {
    static constexpr std::string_view type = "ping";
};

using Request =
    std::variant<Hello, Create, Seek, CancelSeek, Join, Watch, Unwatch, PlayMove, Resign, Abort, Offer, Accept, Decline,
                 Claim, GetPgn, Ping, Pong, LookAtLobby, LeaveLobby, AcceptSeek, Say, Mute, Challenge, DeclineChallenge,
                 Register, LogIn, LogOut, ChangePassword, GetProfile, GetLeaders, GetHistory, GetSummary, ExportGames>;

}  // namespace chess::proto
