#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/game/chat.hpp"
#include "proto/game/events.hpp"
#include "server/doors/lichess/shapes/players.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

// The lines of a game's stream. They are made from full states, and their times are in milliseconds.
namespace chess::server::lichess {

/// What that side has on its clock, or for its next move by correspondence. Nothing in a game without limits.
std::optional<Millis> time_left_for(Color color, const proto::State& game);

/// What stands for that nothing where a number is needed: the largest that a client's 32 bits can hold.
inline constexpr Millis endless_time{0x7fff'ffff};

/// The count towards an abort for want of a first move.
struct ExpirationJson {
    Millis idle{};
    Millis allowed{};

    static void fields(auto& self, auto& field) {
        field("idleMillis", self.idle);
        field("millisToMove", self.allowed);
    }
};

struct GameStateJson {
    std::string moves;
    ByColor<Millis> time;
    ByColor<Millis> increment;
    std::string_view status;
    std::optional<Color> winner;
    ByColor<bool> offers_draw;
    ByColor<bool> asks_takeback;
    std::optional<ExpirationJson> expiration;

    static GameStateJson of(const proto::State& game);
    static void fields(auto& self, auto& field) {
        field("type", std::string_view("gameState"));
        field("moves", self.moves);
        field("wtime", self.time.white);
        field("btime", self.time.black);
        field("winc", self.increment.white);
        field("binc", self.increment.black);
        field("status", self.status);
        field("winner", self.winner);
        field.if_set("wdraw", self.offers_draw.white);
        field.if_set("bdraw", self.offers_draw.black);
        field.if_set("wtakeback", self.asks_takeback.white);
        field.if_set("btakeback", self.asks_takeback.black);
        field("expiration", self.expiration);
    }
};

struct ClockJson {
    TimeControl control;

    static void fields(auto& self, auto& field) {
        field("initial", self.control.initial);
        field("increment", self.control.increment);
    }
};

struct GameFullJson {
    GameCode id;
    VariantJson variant;
    std::optional<ClockJson> clock;
    std::string_view speed;
    PerfJson perf;
    bool rated = false;
    WallTime created_at;
    ByColor<PlayerJson> players;
    std::string initial_fen;
    GameStateJson state;
    std::optional<int> days;
    std::optional<std::string> tournament;

    static GameFullJson of(const proto::State& game);
    static void fields(auto& self, auto& field) {
        field("type", std::string_view("gameFull"));
        field("id", self.id);
        field("variant", self.variant);
        field("clock", self.clock);
        field("speed", self.speed);
        field("perf", self.perf);
        field("rated", self.rated);
        field("createdAt", self.created_at);
        field("white", self.players.white);
        field("black", self.players.black);
        field("initialFen", self.initial_fen);
        field("state", self.state);
        field("daysPerTurn", self.days);
        field("tournamentId", self.tournament);
    }
};

struct ChatLineJson {
    std::string_view room;
    std::string username;
    std::string text;

    static ChatLineJson of(const proto::Said& said) {
        return {said.among_players ? "player" : "spectator", said.from.name, said.text};
    }
    static void fields(auto& self, auto& field) {
        field("type", std::string_view("chatLine"));
        field("room", self.room);
        field("username", self.username);
        field("text", self.text);
    }
};

/// A line of the chat so far.
struct PastLineJson {
    std::string user;
    std::string text;

    static void fields(auto& self, auto& field) {
        field("text", self.text);
        field("user", self.user);
    }
};

struct OpponentGoneJson {
    bool gone = false;
    std::optional<std::int64_t> claim_in_seconds;

    static OpponentGoneJson of(const proto::Presence& presence, Color opponent);
    static void fields(auto& self, auto& field) {
        field("type", std::string_view("opponentGone"));
        field("gone", self.gone);
        field("claimWinInSeconds", self.claim_in_seconds);
    }
};

}  // namespace chess::server::lichess
