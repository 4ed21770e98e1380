#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/screens/tournaments/followed_tournament.hpp"

namespace chess::client {

enum class TournamentView : std::uint8_t { standings, pairings, crosstable, chat };

constexpr auto values_of(TournamentView /*any*/) {
    return values_up_to<TournamentView::chat>();
}
constexpr std::string_view name_of(TournamentView view) {
    return std::array{"standings", "pairings", "crosstable", "chat"}.at(static_cast<std::size_t>(view));
}

/// Where the player is in a tournament's tables. It runs over all of a table's rows, and turns the server's pages.
class TableCursor {
public:
    explicit TableCursor(FollowedTournament& tournament) : tournament_(tournament) {}

    TournamentView view() const { return view_; }
    void show(TournamentView chosen);

    /// From 0, in the whole table.
    int row() const { return row_; }
    int row_count() const;
    void move_to(int wanted);

    /// Goes to the board of that number, or to the entrant in that place. Returns false if the page has none.
    bool move_to_number(int number);

    /// Nothing while the row's page is on its way, and in an empty table.
    std::optional<std::size_t> row_in_page() const;

    /// The round of the pairings, or in the crosstable that of the marked cell.
    int round() const;
    void turn_to_round(int wanted);

    // What is in the marked row. Null, or nothing, if it is not that kind of table.
    const proto::ShownBoard* board() const;
    const proto::StandingsRow* standing() const;
    std::optional<proto::GameCode> game() const;

    /// Goes on to the next board that lacks a result, if there is one.
    void move_to_open_board();

    /// Passes the event to the tournament. The mark stays on its entrant or board, wherever a new page has that.
    bool take(const proto::Notice& event);

private:
    int first_row() const { return tournament_.page().page * proto::TournamentPage::most_rows; }
    int rows_in_page() const;

    /// The numbers of the page's entrants, or of its boards.
    std::vector<int> row_numbers() const;

    FollowedTournament& tournament_;
    TournamentView view_ = TournamentView::standings;
    int row_ = 0;
    std::optional<int> column_;  ///< Without it, the latest round.
};

}  // namespace chess::client
