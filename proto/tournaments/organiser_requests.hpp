#pragma once

#include <optional>
#include <string>

#include "proto/tournaments/requests.hpp"

// Running a tournament.
namespace chess::proto {

struct TournamentCreated : AboutTournament {};

struct CreateTournament {
    static constexpr std::string_view type = "create_tournament";
    using Reply = TournamentCreated;
    static constexpr bool for_organisers = true;
    TournamentTerms terms;

    static void fields(auto& self, auto& field) { TournamentTerms::fields(self.terms, field); }
};

/// Enters the account of that name. Over the board, any other name enters as someone without an account.
struct AddEntrant {
    static constexpr std::string_view type = "add_entrant";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    TournamentCode tournament;
    std::string name;
    std::optional<int> rating;  ///< For seeding, in place of the account's.

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("name", self.name);
        field("rating", self.rating);
    }
};

/// Pairs the next round without starting it, in place of any pairings that it has.
struct PairRound : AboutTournament {
    static constexpr std::string_view type = "pair_round";
    using Reply = Done;
    static constexpr bool for_organisers = true;
};

/// Seats two in the round that has yet to begin, or gives `white` the bye. Those whom they leave meet each other.
struct SetPairing {
    static constexpr std::string_view type = "set_pairing";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    TournamentCode tournament;
    EntrantNumber white = 0;
    std::optional<EntrantNumber> black;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("white", self.white);
        field("black", self.black);
    }
};

/// Starts the next round, pairing it first if need be; or starts an arena.
struct StartRound : AboutTournament {
    static constexpr std::string_view type = "start_round";
    using Reply = Done;
    static constexpr bool for_organisers = true;
};

/// Sets, corrects or voids a result. A game that is still being played is aborted.
struct SetResult {
    static constexpr std::string_view type = "set_result";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    TournamentCode tournament;
    int round = 0;
    int board = 0;
    BoardResult result = BoardResult::draw;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("round", self.round);
        field("board", self.board);
        field("result", self.result);
    }
};

/// Ends it as it stands. A round that is being played must have its results first; an arena need not.
struct EndTournament : AboutTournament {
    static constexpr std::string_view type = "end_tournament";
    using Reply = Done;
    static constexpr bool for_organisers = true;
};

/// Shows its entrants' real names to guests too.
struct PublishTournament {
    static constexpr std::string_view type = "publish_tournament";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    TournamentCode tournament;
    bool published = true;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field.or_default("published", self.published);
    }
};

}  // namespace chess::proto
