#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/tournaments/tables.hpp"
#include "server/domain/match/game_variant.hpp"

// What can happen to a tournament, which is the sum of its events.
//
// The types and field names here are what the database holds: add to them, and never change one. Rounds and boards are
// numbered from 1.
namespace chess::server::tournaments {

using proto::Attendance;
using proto::BoardResult;
using proto::EntrantNumber;
using proto::TournamentCode;
using proto::TournamentTerms;

/// The first event of every tournament.
struct Created {
    static constexpr std::string_view type = "created";
    TournamentTerms terms;
    Color first_color = Color::white;  ///< Drawn for the top seed.
    GameVariant variant;               ///< The one that the terms name, for all its games.

    static void fields(auto& self, auto& field) {
        field("terms", self.terms);
        field("first_color", self.first_color);
        self.variant.definition_as_field(field, self.terms.variant);
    }
};

/// Someone as they were when they entered.
struct Entry {
    std::optional<PlayerInfo> player;  ///< Nothing for one who plays over the board without an account.
    std::optional<std::string> real_name;
    std::optional<int> rating;

    /// The account's, if there is one.
    std::string name() const { return player ? player->name : real_name.value_or(""); }

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("real_name", self.real_name);
        field("rating", self.rating);
    }
};

/// They get the next number.
struct Entered {
    static constexpr std::string_view type = "entered";
    Entry entry;

    static void fields(auto& self, auto& field) { Entry::fields(self.entry, field); }
};

struct AttendanceChanged {
    static constexpr std::string_view type = "attendance";
    EntrantNumber entrant = 0;
    Attendance attendance = Attendance::present;

    static void fields(auto& self, auto& field) {
        field("entrant", self.entrant);
        field("attendance", self.attendance);
    }
};

struct ByeChanged {
    static constexpr std::string_view type = "bye";
    EntrantNumber entrant = 0;
    int round = 0;
    bool granted = true;

    static void fields(auto& self, auto& field) {
        field("entrant", self.entrant);
        field("round", self.round);
        field("granted", self.granted);
    }
};

/// Who has which number in a round robin's tables.
struct Drawn {
    static constexpr std::string_view type = "drawn";
    std::vector<EntrantNumber> order;

    static void fields(auto& self, auto& field) { field("order", self.order); }
};

/// Who sits at one board. The director leaves the code of a game that is to be opened empty, for the actor to fill in.
struct Seating {
    EntrantNumber white = 0;
    std::optional<EntrantNumber> black;  ///< Nothing for the bye.
    std::optional<GameCode> game;

    bool has(EntrantNumber entrant) const { return white == entrant || black == entrant; }

    friend bool operator==(const Seating&, const Seating&) = default;
    static void fields(auto& self, auto& field) {
        field("white", self.white);
        field("black", self.black);
        field("game", self.game);
    }
};

using Seatings = std::vector<Seating>;

/// The pairings of the round that has yet to begin, in place of any before. None takes them back.
struct Paired {
    static constexpr std::string_view type = "paired";
    Seatings boards;

    static void fields(auto& self, auto& field) { field("boards", self.boards); }
};

/// No legal pairing is left, as things stand.
struct PairingFailed {
    static constexpr std::string_view type = "pairing_failed";

    static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// The next round, or an arena's only one, is under way. It has no boards yet.
struct RoundBegan {
    static constexpr std::string_view type = "round_began";

    static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// More boards for the round under way. Their games' first events are stored in the same commit.
struct BoardsOpened {
    static constexpr std::string_view type = "boards_opened";
    Seatings boards;

    static void fields(auto& self, auto& field) { field("boards", self.boards); }
};

/// A board's result, in place of any before. Scores are always added up from these, so none can count twice.
struct Scored {
    static constexpr std::string_view type = "scored";
    int round = 0;
    int board = 0;
    BoardResult result = BoardResult::draw;
    ByColor<bool> berserk{};  ///< And the game was long enough for that to earn a point.

    static void fields(auto& self, auto& field) {
        field("round", self.round);
        field("board", self.board);
        field("result", self.result);
        field.if_set("white_berserk", self.berserk.white);
        field.if_set("black_berserk", self.berserk.black);
    }
};

/// It has what the list of tournaments shows, so that a finished one need not be replayed for that.
struct Finished {
    static constexpr std::string_view type = "finished";
    int entrants = 0;
    int rounds = 0;

    static void fields(auto& self, auto& field) {
        field("entrants", self.entrants);
        field("rounds", self.rounds);
    }
};

struct Published {
    static constexpr std::string_view type = "published";
    bool published = true;

    static void fields(auto& self, auto& field) { field("published", self.published); }
};

using Change = std::variant<Created, Entered, AttendanceChanged, ByeChanged, Drawn, Paired, PairingFailed, RoundBegan,
                            BoardsOpened, Scored, Finished, Published>;
using Changes = std::vector<Change>;

struct Event {
    WallTime at;
    Change change;
};

using Events = std::vector<Event>;

std::string encode_change(const Change& change);

/// Nothing if it is no event of a tournament.
std::optional<Change> decode_change(std::string_view body);

}  // namespace chess::server::tournaments
