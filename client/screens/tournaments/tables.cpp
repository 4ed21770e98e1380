#include "client/screens/tournaments/tables.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {
namespace {

Table::Column name_column(std::string title) {
    return {.title = std::move(title), .align = Align::left, .need = Table::Need::part};
}

Table::Column account_column() {
    return {.align = Align::left, .need = Table::Need::none};
}

/// Empty where the name that is shown is the account's already.
std::string account_of(const proto::ShownEntrant& entrant, TableDetail detail) {
    return detail == TableDetail::for_a_room || entrant.real_name.value_or(entrant.name) == entrant.name ? ""
                                                                                                         : entrant.name;
}

bool is_own(const proto::TournamentPage& page, const proto::ShownEntrant& entrant) {
    return page.you && page.you->entrant.number == entrant.number;
}

Style style_of(const proto::TournamentPage& page, const proto::StandingsRow& row) {
    return {.bold = is_own(page, row.entrant), .dim = row.attendance == proto::Attendance::withdrawn};
}

/// Halves stand under halves.
std::string aligned_score(const std::string& score) {
    return score.find('.') == std::string::npos ? score + "  " : score;
}

std::string note_on(const proto::StandingsRow& row) {
    if (row.attendance != proto::Attendance::present) return absence_text(row.attendance);
    if (row.streak) return "streak";
    return row.byes.empty() ? "" : fmt::format("bye {}", fmt::join(row.byes, ","));
}

/// As in print: the opponent's place, the colour and the result. An arena gives the points in place of the result.
std::string cell_text(const proto::CrosstableCell& cell) {
    using enum proto::RoundResult;
    if (cell.result == pairing_bye || cell.result == full_bye) return "bye1";
    if (cell.result == half_bye) return "bye=";
    if (cell.result == absent || !cell.opponent) return "-";
    const std::string_view color = cell.color ? name_of(*cell.color).substr(0, 1) : " ";
    const bool has_points = cell.points && cell.result != pending;
    return fmt::format("{}{}{}", *cell.opponent, color,
                       has_points ? std::to_string(cell.points.value_or(0)) : std::string(name_of(cell.result)));
}

std::string latest_scores(const proto::StandingsRow& row) {
    constexpr std::size_t most = 10;
    std::vector<std::string> scores;
    for (std::size_t i = row.cells.size() - std::min(row.cells.size(), most); i < row.cells.size(); ++i) {
        const proto::CrosstableCell& cell = row.cells[i];
        scores.push_back(cell.result == proto::RoundResult::pending ? "*" : std::to_string(cell.points.value_or(0)));
    }
    return fmt::format("{}", fmt::join(scores, " "));
}

std::string result_text(const proto::ShownBoard& board) {
    if (board.result) return std::string(name_of(*board.result));
    if (!board.black) return "";
    return board.game ? "playing" : "-";
}

std::string rating_of(const proto::ShownEntrant& entrant) {
    return entrant.rating ? std::to_string(*entrant.rating) : "-";
}

}  // namespace

Table standings_table(const proto::TournamentPage& page, TableDetail detail) {
    using Standing = const proto::StandingsRow&;
    Table table;
    for (Standing row : page.standings) table.rows.push_back({.style = style_of(page, row)});
    const auto add = [&](Table::Column column, const auto& cell_of) {
        table.columns.push_back(std::move(column));
        for (std::size_t i = 0; i < page.standings.size(); ++i)
            table.rows[i].cells.push_back(cell_of(page.standings[i]));
    };
    const bool is_brief = detail == TableDetail::for_a_room;
    add({"#"}, [](Standing row) { return std::to_string(row.rank); });
    add(name_column("Name"), [](Standing row) { return short_name(row.entrant); });
    add(account_column(), [detail](Standing row) { return account_of(row.entrant, detail); });
    if (detail == TableDetail::for_organisers)
        add({"No."}, [](Standing row) { return fmt::format("#{}", row.entrant.number); });
    if (!is_brief) {
        add({"", Align::left}, note_on);
        add({"Rating"}, [](Standing row) { return rating_of(row.entrant); });
    }
    add({"Pts"}, [&page](Standing row) {
        return is_arena(page.summary) ? row.entrant.points : aligned_score(row.entrant.points);
    });
    for (std::size_t index = 0; const std::string& title : page.tie_breaks) {
        add({title, Align::right, is_brief ? Table::Need::none : Table::Need::whole},
            [index](Standing row) { return index < row.tie_breaks.size() ? row.tie_breaks[index] : ""; });
        if (is_brief) break;
        ++index;
    }
    if (is_arena(page.summary) && !is_brief) add({"Latest games", Align::left}, latest_scores);
    return table;
}

Table pairings_table(const proto::TournamentPage& page, TableDetail detail) {
    const bool is_brief = detail == TableDetail::for_a_room;
    const auto side = [=](const proto::ShownEntrant& entrant) {
        return std::vector{short_name(entrant), account_of(entrant, detail),
                           is_brief ? "" : aligned_score(entrant.points)};
    };
    const Table::Column points{is_brief ? "" : "Pts"};
    Table table{.columns = {{"Bd"},
                            name_column("White"),
                            account_column(),
                            points,
                            {"Result", Align::center},
                            name_column("Black"),
                            account_column(),
                            points}};
    for (const proto::ShownBoard& board : page.boards) {
        const auto& black = board.black;
        std::vector cells{std::to_string(board.board)};
        std::ranges::move(side(board.white), std::back_inserter(cells));
        cells.push_back(result_text(board));
        std::ranges::move(black ? side(*black) : std::vector<std::string>{"(bye)"}, std::back_inserter(cells));
        table.rows.push_back(
            {std::move(cells), {.bold = is_own(page, board.white) || (black && is_own(page, *black))}});
    }
    return table;
}

Table crosstable(const proto::TournamentPage& page) {
    Table table{.columns = {{"#"}, name_column("Name"), {"Pts"}}, .fixed_columns = 3};
    for (const proto::StandingsRow& row : page.standings) {
        std::vector cells{std::to_string(row.place), short_name(row.entrant), aligned_score(row.entrant.points)};
        std::ranges::transform(row.cells, std::back_inserter(cells), cell_text);
        while (table.columns.size() < cells.size()) {
            const std::size_t round = table.columns.size() - table.fixed_columns + 1;
            table.columns.push_back({is_arena(page.summary) ? "" : fmt::format("R{}", round)});
        }
        table.rows.push_back({std::move(cells), style_of(page, row)});
    }
    return table;
}

}  // namespace chess::client
