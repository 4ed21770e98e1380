#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/chess/outcome.hpp"
#include "common/openings/opening.hpp"
#include "proto/core/vocabulary.hpp"
#include "proto/tournaments/terms.hpp"
#include "proto/variants/variant_info.hpp"

namespace chess::proto {

enum class Status : std::uint8_t { waiting, active, finished };

constexpr auto values_of(Status /*any*/) {
    return values_up_to<Status::finished>();
}
constexpr std::string_view name_of(Status status) {
    return std::array{"waiting", "active", "finished"}.at(static_cast<std::size_t>(status));
}

struct LastMove {
    std::string uci;
    std::string san;

    static void fields(auto& self, auto& field) {
        field("uci", self.uci);
        field("san", self.san);
    }
};

struct ClockReading {
    ByColor<Millis> left;
    std::optional<Color> running;

    friend bool operator==(const ClockReading&, const ClockReading&) = default;
    static void fields(auto& self, auto& field) {
        field("white_ms", self.left.white);
        field("black_ms", self.left.black);
        field.or_null("running", self.running);
    }
};

struct StandingOffer {
    std::optional<OfferKind> kind;  ///< Nothing if this build does not know the kind.
    Color by = Color::white;

    friend bool operator==(const StandingOffer&, const StandingOffer&) = default;
    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("by", self.by);
    }
};

using Seats = ByColor<std::optional<PlayerInfo>>;

/// The player's colour; for one who holds both seats, the side to move.
inline std::optional<Color> color_of(const PlayerId& player, const Seats& seats, Color turn) {
    for (const Color color : {turn, opposite(turn)}) {
        if (const auto& seat = seats[color]; seat && seat->id == player) return color;
    }
    return std::nullopt;
}

/// A game as it stands, sent whenever it changes.
struct State {
    static constexpr std::string_view type = "state";
    GameCode game;
    Revision rev = 0;
    Status status = Status::waiting;
    VariantName variant;
    Seats seats;
    std::string fen;
    int ply = 0;
    Color turn = Color::white;
    bool check = false;
    std::optional<LastMove> last_move;
    std::vector<std::string> legal;
    std::optional<ClockReading> clock;
    std::string result = "*";
    std::optional<Reason> reason;
    std::optional<std::string> ending;  ///< With `variant_end`: what follows "White wins" or "Draw".
    std::vector<StandingOffer> offers;
    std::optional<Millis> first_move_left;
    std::optional<GameCode> rematch;
    bool rated = false;
    std::optional<PlayerInfo> challenged;  ///< Whom the free seat is for.
    bool declined = false;
    std::optional<DeclineReason> decline_reason;
    std::optional<int> days;          ///< For each move of a correspondence game.
    std::optional<Millis> move_left;  ///< Of those days, for the side to move.
    ByColor<bool> berserk{};

    /// In a full state, the last named position so far. In others, only if this very position has a name.
    std::optional<Opening> opening;

    // Only in a full state.
    std::optional<std::string> start_fen;
    std::optional<std::vector<std::string>> moves;
    std::optional<TimeControl> time_control;
    std::optional<TournamentGame> tournament;
    std::optional<VariantInfo> rules;  ///< Unless the variant is known to all.
    std::optional<WallTime> opened_at;
    bool from_seek = false;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("rev", self.rev);
        field("status", self.status);
        field("variant", self.variant);
        field.or_null("white", self.seats.white);
        field.or_null("black", self.seats.black);
        field("fen", self.fen);
        field("ply", self.ply);
        field("turn", self.turn);
        field("check", self.check);
        field.or_null("last_move", self.last_move);
        field("legal", self.legal);
        field.or_null("clock", self.clock);
        field("result", self.result);
        field.or_null("reason", self.reason);
        field("ending", self.ending);
        field.or_default("offers", self.offers);
        field("first_move_ms", self.first_move_left);
        field("rematch", self.rematch);
        field.if_set("rated", self.rated);
        field("challenged", self.challenged);
        field.if_set("declined", self.declined);
        field("decline_reason", self.decline_reason);
        field("days", self.days);
        field("move_ms", self.move_left);
        field.if_set("white_berserk", self.berserk.white);
        field.if_set("black_berserk", self.berserk.black);
        field("opening", self.opening);
        field("start_fen", self.start_fen);
        field("moves", self.moves);
        field("time_control", self.time_control);
        field("tournament", self.tournament);
        field("rules", self.rules);
        field("opened_at", self.opened_at);
        field.if_set("from_seek", self.from_seek);
    }
};

}  // namespace chess::proto
