#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/core/request.hpp"
#include "proto/tournaments/tables.hpp"

// Following a tournament, and playing in one.
namespace chess::proto {

struct AboutTournament {
    TournamentCode tournament;

    static void fields(auto& self, auto& field) { field("tournament", self.tournament); }
};

struct TournamentList {
    static constexpr int most_tournaments = 20;
    std::vector<TournamentSummary> tournaments;  ///< Unfinished ones first, and the newest first among equals.
    bool more = false;

    static void fields(auto& self, auto& field) {
        field("tournaments", self.tournaments);
        field("more", self.more);
    }
};

struct ListTournaments {
    static constexpr std::string_view type = "tournaments";
    using Reply = TournamentList;
    int page = 0;

    static void fields(auto& self, auto& field) { field.or_default("page", self.page); }
};

/// Asks for a `tournament_page` now and at each change. A connection looks at one page at a time.
struct LookAtTournament {
    static constexpr std::string_view type = "tournament";
    using Reply = Done;
    TournamentCode tournament;
    int page = 0;
    std::optional<int> round;  ///< Without it, the page follows the latest.

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field.or_default("page", self.page);
        field("round", self.round);
    }
};

struct LookAwayFromTournament : Bare {
    static constexpr std::string_view type = "look_away";
    using Reply = Done;
};

/// Joins, late or not, or comes back after any absence. Only an organiser may name another `entrant`, here and below.
struct EnterTournament {
    static constexpr std::string_view type = "enter";
    using Reply = Done;
    TournamentCode tournament;
    std::optional<EntrantNumber> entrant;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("entrant", self.entrant);
    }
};

/// A game in progress goes on.
struct WithdrawFromTournament {
    static constexpr std::string_view type = "withdraw";
    using Reply = Done;
    TournamentCode tournament;
    std::optional<EntrantNumber> entrant;
    bool pause = false;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("entrant", self.entrant);
        field.if_set("pause", self.pause);
    }
};

/// For a Swiss round that has yet to be paired. The first two are worth half a point, except in the last round.
struct AskForBye {
    static constexpr std::string_view type = "ask_bye";
    using Reply = Done;
    TournamentCode tournament;
    std::optional<EntrantNumber> entrant;
    std::optional<int> round;  ///< Without it, the next.
    bool cancel = false;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("entrant", self.entrant);
        field("round", self.round);
        field.if_set("cancel", self.cancel);
    }
};

/// Before one's first move in an arena game: half the time and no increment, for a point more if one wins.
struct GoBerserk : AboutGame {
    static constexpr std::string_view type = "berserk";
    using Reply = Done;
};

enum class ExportFormat : std::uint8_t { trf, csv, pgn, pairings };

constexpr auto values_of(ExportFormat /*any*/) {
    return values_up_to<ExportFormat::pairings>();
}
constexpr std::string_view name_of(ExportFormat format) {
    return std::array{"trf", "csv", "pgn", "pairings"}.at(static_cast<std::size_t>(format));
}

/// A part of a file. The parts, joined as they are, make the whole.
struct ExportPart {
    std::string text;
    std::optional<int> next;  ///< The `from` of the next part.

    static void fields(auto& self, auto& field) {
        field("text", self.text);
        field("next", self.next);
    }
};

/// `csv` is the crosstable, and `pairings` a round's boards as plain text to print.
struct ExportTournament {
    static constexpr std::string_view type = "export_tournament";
    using Reply = ExportPart;
    TournamentCode tournament;
    ExportFormat format = ExportFormat::csv;
    std::optional<int> round;  ///< For `pairings`. Without it, the latest.
    int from = 0;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("format", self.format);
        field("round", self.round);
        field.or_default("from", self.from);
    }
};

}  // namespace chess::proto
