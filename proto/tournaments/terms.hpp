#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "proto/core/vocabulary.hpp"

// What kind of event a tournament is.
namespace chess::proto {

/// The short name of a tournament. Letter case and surrounding blanks do not matter.
class TournamentCode : public Label<struct TournamentCodeTag> {
public:
    TournamentCode() = default;
    explicit TournamentCode(std::string_view code) : Label(text::lowercase(text::trim(code))) {}
};

enum class TournamentFormat : std::uint8_t { swiss, round_robin, double_round_robin, arena };

constexpr auto values_of(TournamentFormat /*any*/) {
    return values_up_to<TournamentFormat::arena>();
}
constexpr std::string_view name_of(TournamentFormat format) {
    return std::array{"swiss", "round_robin", "double_round_robin", "arena"}.at(static_cast<std::size_t>(format));
}

struct TournamentTerms {
    static constexpr std::size_t longest_name = 60;  ///< In characters, and so is the site.
    static constexpr int most_rounds = 30;
    static constexpr int most_minutes = 720;

    std::string name;
    TournamentFormat format = TournamentFormat::swiss;
    std::optional<TimeControl> clock;  ///< An arena needs one.
    VariantName variant;
    bool rated = false;
    bool over_the_board = false;        ///< No games are opened: an organiser enters players and results.
    std::optional<int> rounds;          ///< A Swiss needs it.
    std::optional<int> minutes;         ///< An arena needs it.
    std::optional<WallTime> starts_at;  ///< Without it, an organiser starts the event.
    std::optional<Millis> interval;     ///< From a round's last result to the next round. Without it, by hand.
    std::optional<Millis> no_show;      ///< For each side's first move. Two minutes, or 30 s in an arena, if absent.
    std::optional<std::string> site;

    friend bool operator==(const TournamentTerms&, const TournamentTerms&) = default;
    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field.or_default("format", self.format);
        field("clock", self.clock);
        field.or_default("variant", self.variant);
        field.if_set("rated", self.rated);
        field.if_set("over_the_board", self.over_the_board);
        field("rounds", self.rounds);
        field("minutes", self.minutes);
        field("starts_at", self.starts_at);
        field("interval_ms", self.interval);
        field("no_show_ms", self.no_show);
        field("site", self.site);
    }
};

/// Where a game stands in its tournament. An arena has one round, whose boards are all its games in order.
struct TournamentGame {
    TournamentCode tournament;
    std::string name;
    std::string site;
    int round = 1;
    int board = 1;
    bool arena = false;  ///< Only there may a player go berserk.

    friend bool operator==(const TournamentGame&, const TournamentGame&) = default;
    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("name", self.name);
        field("site", self.site);
        field("round", self.round);
        field("board", self.board);
        field.if_set("arena", self.arena);
    }
};

}  // namespace chess::proto
