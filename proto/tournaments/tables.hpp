#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/pieces/color.hpp"
#include "proto/tournaments/terms.hpp"

// What is shown of a tournament. Scores come as text, such as "3.5", since clients only show them.
namespace chess::proto {

/// Numbers a tournament's entrants from 1, in the order in which they entered. It never changes.
using EntrantNumber = int;

enum class TournamentStatus : std::uint8_t {
    entering,  ///< Nothing has been paired.
    paired,    ///< A round's pairings are out and can be changed; it has not begun.
    playing,
    between_rounds,
    stuck,  ///< No legal pairing is left. An organiser pairs by hand, or ends the event.
    finished,
};

constexpr auto values_of(TournamentStatus /*any*/) {
    return values_up_to<TournamentStatus::finished>();
}
constexpr std::string_view name_of(TournamentStatus status) {
    return std::array{"entering", "paired", "playing", "between_rounds", "stuck", "finished"}.at(
        static_cast<std::size_t>(status));
}

/// Whether an entrant is paired. Entering again ends any of the three absences.
enum class Attendance : std::uint8_t { present, paused, no_show, withdrawn };

constexpr auto values_of(Attendance /*any*/) {
    return values_up_to<Attendance::withdrawn>();
}
constexpr std::string_view name_of(Attendance attendance) {
    return std::array{"present", "paused", "no_show", "withdrawn"}.at(static_cast<std::size_t>(attendance));
}

enum class BoardResult : std::uint8_t {
    white_wins,
    draw,
    black_wins,
    black_forfeits,
    white_forfeits,
    both_forfeit,
    voided,  ///< Nobody scores, nobody is blamed, and the two have not met.
};

constexpr auto values_of(BoardResult /*any*/) {
    return values_up_to<BoardResult::voided>();
}
constexpr std::string_view name_of(BoardResult result) {
    return std::array{"1-0", "1/2-1/2", "0-1", "+/-", "-/+", "-/-", "void"}.at(static_cast<std::size_t>(result));
}

/// What a round was for one player. The names are those of TRF, but for `pending`.
enum class RoundResult : std::uint8_t {
    win,
    draw,
    loss,
    forfeit_win,
    forfeit_loss,
    pairing_bye,  ///< For the odd one out. It is worth a win.
    full_bye,
    half_bye,
    absent,
    pending,
};

constexpr auto values_of(RoundResult /*any*/) {
    return values_up_to<RoundResult::pending>();
}
constexpr std::string_view name_of(RoundResult result) {
    return std::array{"1", "=", "0", "+", "-", "U", "F", "H", "Z", "*"}.at(static_cast<std::size_t>(result));
}

struct TournamentSummary {
    TournamentCode tournament;
    TournamentTerms terms;
    TournamentStatus status = TournamentStatus::entering;
    int entrants = 0;
    int round = 0;              ///< The latest that has pairings.
    int rounds = 0;             ///< In all, as far as is known.
    std::optional<Millis> due;  ///< Until the next round starts by the clock, or an arena starts or ends.

    friend bool operator==(const TournamentSummary&, const TournamentSummary&) = default;
    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("terms", self.terms);
        field("status", self.status);
        field("entrants", self.entrants);
        field("round", self.round);
        field("rounds", self.rounds);
        field("due_ms", self.due);
    }
};

struct ShownEntrant {
    EntrantNumber number = 0;
    std::string name;
    std::optional<std::string> real_name;  ///< For members, or for all once the event is published.
    std::optional<int> rating;
    std::string points;
    bool bot = false;

    friend bool operator==(const ShownEntrant&, const ShownEntrant&) = default;
    static void fields(auto& self, auto& field) {
        field("number", self.number);
        field("name", self.name);
        field("real_name", self.real_name);
        field("rating", self.rating);
        field("points", self.points);
        field.if_set("bot", self.bot);
    }
};

/// One round in a row of the crosstable.
struct CrosstableCell {
    RoundResult result = RoundResult::absent;
    std::optional<int> opponent;  ///< Their `place`.
    std::optional<Color> color;
    std::optional<GameCode> game;
    std::optional<int> points;  ///< Only in an arena.

    friend bool operator==(const CrosstableCell&, const CrosstableCell&) = default;
    static void fields(auto& self, auto& field) {
        field("result", self.result);
        field("opponent", self.opponent);
        field("color", self.color);
        field("game", self.game);
        field("points", self.points);
    }
};

struct StandingsRow {
    static constexpr std::size_t most_arena_cells = 20;

    int place = 0;  ///< The row's number, from 1.
    int rank = 0;   ///< The same, but shared by those whom no tie-break parts.
    ShownEntrant entrant;
    Attendance attendance = Attendance::present;
    std::vector<std::string> tie_breaks;  ///< In the order of the page's `tie_breaks`.
    std::vector<CrosstableCell> cells;    ///< One for each round that has begun; in an arena, the latest games.
    std::vector<int> byes;                ///< The rounds to come for which they have asked for one.
    bool streak = false;                  ///< In an arena, their next game counts double.

    friend bool operator==(const StandingsRow&, const StandingsRow&) = default;
    static void fields(auto& self, auto& field) {
        field("place", self.place);
        field("rank", self.rank);
        field("entrant", self.entrant);
        field("attendance", self.attendance);
        field("tie_breaks", self.tie_breaks);
        field("cells", self.cells);
        field("byes", self.byes);
        field.if_set("streak", self.streak);
    }
};

struct ShownBoard {
    int board = 0;
    ShownEntrant white;
    std::optional<ShownEntrant> black;  ///< Nothing for the bye.
    std::optional<GameCode> game;
    std::optional<BoardResult> result;

    friend bool operator==(const ShownBoard&, const ShownBoard&) = default;
    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("white", self.white);
        field("black", self.black);
        field("game", self.game);
        field("result", self.result);
    }
};

/// A tournament as it stands, sent to those who look at it whenever it changes, but at most twice a second.
struct TournamentPage {
    static constexpr std::string_view type = "tournament_page";
    static constexpr int most_rows = 50;  ///< Of the standings, and of the boards.

    TournamentSummary summary;
    bool published = false;
    int page = 0;
    std::vector<std::string> tie_breaks;  ///< Their short names, such as "BH-C1".
    std::vector<StandingsRow> standings;
    int round = 0;                   ///< Whose boards these are; 0 before any pairing.
    std::vector<ShownBoard> boards;  ///< In an arena, the latest first.
    int total_boards = 0;
    std::vector<ShownEntrant> unpaired;  ///< Those present who lack a board in a round that has not begun.
    std::optional<StandingsRow> you;

    friend bool operator==(const TournamentPage&, const TournamentPage&) = default;
    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field.if_set("published", self.published);
        field("page", self.page);
        field("tie_breaks", self.tie_breaks);
        field("standings", self.standings);
        field("round", self.round);
        field("boards", self.boards);
        field("total_boards", self.total_boards);
        field("unpaired", self.unpaired);
        field("you", self.you);
    }
};

/// A sentence for one entrant, wherever they are: they have the bye, were marked as a no-show, or the event is over.
struct TournamentNews {
    static constexpr std::string_view type = "tournament_news";
    TournamentCode tournament;
    std::string text;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("text", self.text);
    }
};

}  // namespace chess::proto
