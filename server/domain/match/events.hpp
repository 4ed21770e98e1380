#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/domain/match/boxed.hpp"
#include "server/domain/match/clock.hpp"
#include "server/domain/match/game_variant.hpp"

// What can happen to a match. A match is the sum of its events, and its revision is their number.
//
// The types and field names here are what the database holds: add to them, and never change one. A `clock` is the
// balance of the side that was to move, and is there only once the clocks have started.
namespace chess::server {

/// Stands for a network address in the limit on its games. It is too short to tell which address that was.
using AddressTag = Label<struct AddressTagTag>;

/// The first event of every match.
struct Opened {
    static constexpr std::string_view type = "opened";
    GameVariant variant;
    std::string start_fen;
    std::optional<TimeControl> time_control;
    bool is_private = true;
    bool from_seek = false;
    bool rated = false;
    Boxed<PlayerInfo> challenged;           ///< The only one who may take the free seat.
    std::optional<AddressTag> opened_from;  ///< Nothing if the game counts against no address.
    std::optional<int> days;                ///< For each move, by the calendar.
    Boxed<proto::TournamentGame> tournament;
    std::optional<Millis> first_move_limit;  ///< In a tournament. Past it, the side to move has not shown up.

    /// The rating that is at stake, if one is.
    std::optional<Category> stake() const {
        return rated ? std::optional(category_of(variant.name(), time_control, days)) : std::nullopt;
    }

    static void fields(auto& self, auto& field) {
        self.variant.as_fields(field);
        field("fen", self.start_fen);
        field("time_control", self.time_control);
        field("private", self.is_private);
        field("from_seek", self.from_seek);
        field.if_set("rated", self.rated);
        self.challenged.as_field(field, "challenged");
        field("opened_from", self.opened_from);
        field("days", self.days);
        self.tournament.as_field(field, "tournament");
        field("first_move_ms", self.first_move_limit);
    }
};

struct Seated {
    static constexpr std::string_view type = "seated";
    Color color = Color::white;
    PlayerInfo player;

    static void fields(auto& self, auto& field) {
        field("color", self.color);
        field("player", self.player);
    }
};

struct Moved {
    static constexpr std::string_view type = "moved";
    std::string uci;
    std::optional<Clock::Balance> clock;

    static void fields(auto& self, auto& field) {
        field("uci", self.uci);
        field("clock", self.clock);
    }
};

/// Follows a move that ends the game too, so that the log says so without the rules.
struct Ended {
    static constexpr std::string_view type = "ended";
    Outcome outcome;
    std::optional<Clock::Balance> clock;
    bool declined = false;  ///< It was a challenge.
    std::optional<proto::DeclineReason> decline_reason;

    static void fields(auto& self, auto& field) {
        field("winner", self.outcome.winner);
        field("reason", self.outcome.reason);
        field.if_set("declined", self.declined);
        field("decline_reason", self.decline_reason);
        field("clock", self.clock);
    }
};

struct Offered {
    static constexpr std::string_view type = "offered";
    OfferKind kind = OfferKind::draw;
    Color by = Color::white;
    bool outlasts_own_move = false;  ///< Stored, so that an offer is replayed under the rule by which it was made.

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("by", self.by);
        field.if_set("outlasts_own_move", self.outlasts_own_move);
    }
};

struct Declined {
    static constexpr std::string_view type = "declined";
    OfferKind kind = OfferKind::draw;

    static void fields(auto& self, auto& field) { field("kind", self.kind); }
};

struct TookBack {
    static constexpr std::string_view type = "took_back";
    int plies = 1;

    static void fields(auto& self, auto& field) { field("plies", self.plies); }
};

/// Time counts again after an outage.
struct Resumed {
    static constexpr std::string_view type = "resumed";
    std::optional<Clock::Balance> clock;
    std::optional<Millis> grace;  ///< For a correspondence move that fell due during the outage.

    static void fields(auto& self, auto& field) {
        field("clock", self.clock);
        field("grace_ms", self.grace);
    }
};

/// A side gives up its increment. What it has left is stored, so that it is replayed under the rule of its day.
struct WentBerserk {
    static constexpr std::string_view type = "went_berserk";
    Color color = Color::white;
    Millis left{};

    static void fields(auto& self, auto& field) {
        field("color", self.color);
        field("left_ms", self.left);
    }
};

/// The players go on to another game. The referee leaves its code empty, for the actor to fill in.
struct Rematched {
    static constexpr std::string_view type = "rematched";
    GameCode game;

    static void fields(auto& self, auto& field) { field("game", self.game); }
};

using Change = std::variant<Opened, Seated, Moved, Ended, Offered, Declined, TookBack, Resumed, WentBerserk, Rematched>;
using Changes = std::vector<Change>;

struct Event {
    WallTime at;
    Change change;
};

using Events = std::vector<Event>;

/// The changes as events of one moment.
Events stamped(const Changes& changes, WallTime at);

/// The first change of that type among the events, or null.
template <class Type>
const Type* find_change(const Events& events) {
    for (const Event& event : events) {
        if (const auto* change = std::get_if<Type>(&event.change)) return change;
    }
    return nullptr;
}

}  // namespace chess::server
