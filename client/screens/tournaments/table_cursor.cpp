#include "client/screens/tournaments/table_cursor.hpp"

#include <algorithm>

#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {

void TableCursor::show(TournamentView chosen) {
    view_ = chosen;
    move_to(0);
}

int TableCursor::row_count() const {
    const int listed =
        view_ == TournamentView::pairings ? tournament_.page().total_boards : tournament_.summary().entrants;
    return view_ == TournamentView::chat ? 0 : std::max(listed, first_row() + rows_in_page());
}

void TableCursor::move_to(int wanted) {
    row_ = std::clamp(wanted, 0, std::max(row_count() - 1, 0));
    tournament_.turn_to(row_ / proto::TournamentPage::most_rows, tournament_.wanted_round());
}

bool TableCursor::move_to_number(int number) {
    const std::vector<int> boards = row_numbers();
    const int index = view_ == TournamentView::pairings
                          ? static_cast<int>(std::ranges::find(boards, number) - boards.begin())
                          : std::max(number, 0) - 1 - first_row();
    if (index < 0 || index >= rows_in_page()) return false;
    move_to(first_row() + index);
    return true;
}

std::optional<std::size_t> TableCursor::row_in_page() const {
    const int index = row_ - first_row();
    const int shown_round = tournament_.page().round;
    if (index < 0 || index >= rows_in_page() || tournament_.wanted_round().value_or(shown_round) != shown_round)
        return std::nullopt;
    return static_cast<std::size_t>(index);
}

int TableCursor::round() const {
    if (view_ == TournamentView::pairings) return tournament_.wanted_round().value_or(tournament_.summary().round);
    const proto::StandingsRow* marked = standing();
    const int played = marked != nullptr ? static_cast<int>(marked->cells.size()) : 0;
    return view_ == TournamentView::crosstable ? std::min(column_.value_or(played), played) : played;
}

void TableCursor::turn_to_round(int wanted) {
    if (view_ == TournamentView::crosstable) {
        column_ = std::max(wanted, 1);
        return;
    }
    // The latest is followed, so that the next takes its place.
    const int chosen = std::max(wanted, 1);
    view_ = TournamentView::pairings;
    row_ = 0;
    tournament_.turn_to(0, chosen < tournament_.summary().round ? std::optional(chosen) : std::nullopt);
}

const proto::ShownBoard* TableCursor::board() const {
    const auto index = row_in_page();
    return index && view_ == TournamentView::pairings ? &tournament_.page().boards[*index] : nullptr;
}

const proto::StandingsRow* TableCursor::standing() const {
    const auto index = row_in_page();
    return index && view_ != TournamentView::pairings ? &tournament_.page().standings[*index] : nullptr;
}

std::optional<proto::GameCode> TableCursor::game() const {
    if (const proto::ShownBoard* marked = board()) return marked->game;
    const proto::StandingsRow* marked = standing();
    return marked != nullptr && round() > 0 ? marked->cells[static_cast<std::size_t>(round() - 1)].game : std::nullopt;
}

void TableCursor::move_to_open_board() {
    const auto& boards = tournament_.page().boards;
    auto index = static_cast<std::size_t>(row_ - first_row()) + 1;
    while (index < boards.size() && (boards[index].result || !boards[index].black)) ++index;
    if (const int next = first_row() + static_cast<int>(index); next < row_count()) move_to(next);
}

bool TableCursor::take(const proto::Notice& event) {
    if (!std::holds_alternative<proto::TournamentPage>(event)) return false;
    const auto index = row_in_page();
    const int marked = index ? row_numbers()[*index] : 0;
    const int round_before = tournament_.page().round;
    // The projector turns the pages while it is open.
    const bool is_steering = row_ / proto::TournamentPage::most_rows == tournament_.wanted_page();
    if (!tournament_.take(event)) return false;
    const std::vector<int> numbers = row_numbers();
    const auto same = std::ranges::find(numbers, marked);
    if (view_ == TournamentView::pairings && tournament_.page().round != round_before) {
        row_ = 0;
    } else if (same != numbers.end() && row_ > 0) {  // At the top, it is the top that the player wants to see.
        row_ = first_row() + static_cast<int>(same - numbers.begin());
    }
    if (is_steering) move_to(row_);
    return true;
}

int TableCursor::rows_in_page() const {
    const proto::TournamentPage& page = tournament_.page();
    if (view_ == TournamentView::chat) return 0;
    return static_cast<int>(view_ == TournamentView::pairings ? page.boards.size() : page.standings.size());
}

std::vector<int> TableCursor::row_numbers() const {
    const proto::TournamentPage& page = tournament_.page();
    std::vector<int> numbers;
    if (view_ == TournamentView::pairings) {
        std::ranges::transform(page.boards, std::back_inserter(numbers), &proto::ShownBoard::board);
    } else {
        for (const proto::StandingsRow& entry : page.standings) numbers.push_back(entry.entrant.number);
    }
    return numbers;
}

}  // namespace chess::client
