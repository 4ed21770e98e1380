#include "server/domain/tournaments/tournament_view.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace chess::server::tournaments {

proto::TournamentSummary summary_of(const Director& director, const Context& context) {
    const Tournament& tournament = director.tournament();
    proto::TournamentSummary summary{
        .tournament = tournament.code(),
        .terms = tournament.terms(),
        .status = tournament.status(),
        .entrants = tournament.count_taking_part(),
        .round = tournament.rounds_paired(),
        .rounds = tournament.is_finished() ? tournament.rounds_begun() : director.rounds()};
    if (const auto due = director.next_milestone(context)) summary.due = std::max(*due - context.now, Millis::zero());
    return summary;
}

proto::TournamentPage TournamentView::page(const proto::LookAtTournament& place, const Context& context) const {
    constexpr int most = proto::TournamentPage::most_rows;
    const int latest = tournament_.rounds_paired();
    proto::TournamentPage shown{.summary = summary_of(director_, context),
                                .published = tournament_.is_published(),
                                .page = place.page,
                                .tie_breaks = standings_.tie_breaks(),
                                .round = std::clamp(place.round.value_or(latest), std::min(latest, 1), latest)};
    shown.total_boards = count_boards(shown.round);
    const bool is_arena = tournament_.terms().format == proto::TournamentFormat::arena;
    const std::int64_t first = std::int64_t{place.page} * most;
    for (std::int64_t i = first; i < first + most; ++i) {
        if (i < std::ssize(standings_.rows()))
            shown.standings.push_back(row(standings_.rows()[static_cast<std::size_t>(i)]));
        if (i < shown.total_boards)
            shown.boards.push_back(board({shown.round, static_cast<int>(is_arena ? shown.total_boards - i : i + 1)}));
    }
    if (shown.round == latest) shown.unpaired = unpaired();
    if (const Entrant* own = tournament_.find(viewer_)) {
        if (const Standing* standing = standings_.find(own->number)) shown.you = row(*standing);
    }
    return shown;
}

proto::ShownEntrant TournamentView::entrant(EntrantNumber number) const {
    const Entrant& one = tournament_.entrant(number);
    const Standing* standing = standings_.find(number);
    return {.number = number,
            .name = one.player || shows_real_names_ ? one.name() : fmt::format("Player {}", number),
            .real_name = one.player && shows_real_names_ ? one.real_name : std::nullopt,
            .rating = one.rating,
            .points = standing != nullptr ? standing->points : "0",
            .bot = one.player && one.player->bot};
}

proto::StandingsRow TournamentView::row(const Standing& standing) const {
    const Entrant& one = tournament_.entrant(standing.entrant);
    proto::StandingsRow shown{.place = standings_.place_of(one.number),
                              .rank = standing.rank,
                              .entrant = entrant(one.number),
                              .attendance = one.attendance,
                              .tie_breaks = standing.tie_breaks,
                              .cells = director_.cells_of(one),
                              .byes = {one.byes.upper_bound(tournament_.rounds_begun()), one.byes.end()},
                              .streak = standing.streak};
    for (proto::CrosstableCell& cell : shown.cells) {
        if (cell.opponent) cell.opponent = standings_.place_of(*cell.opponent);
    }
    return shown;
}

int TournamentView::count_boards(int round) const {
    if (round < 1 || round > tournament_.rounds_paired()) return 0;
    return static_cast<int>(round > tournament_.rounds_begun() ? tournament_.draft().size()
                                                               : tournament_.boards_of(round).size());
}

proto::ShownBoard TournamentView::board(BoardNumber number) const {
    const Board* begun = tournament_.find(number);
    const Seating& seating =
        begun != nullptr ? *begun : tournament_.draft().at(static_cast<std::size_t>(number.board - 1));
    return {.board = number.board,
            .white = entrant(seating.white),
            .black = seating.black ? std::optional(entrant(*seating.black)) : std::nullopt,
            .game = seating.game,
            .result = begun != nullptr ? begun->result : std::nullopt};
}

std::vector<proto::ShownEntrant> TournamentView::unpaired() const {
    using enum proto::TournamentStatus;
    std::vector<proto::ShownEntrant> waiting;
    if (tournament_.status() != paired && tournament_.status() != stuck) return waiting;
    std::set<EntrantNumber> seated;
    for (const Seating& seating : tournament_.draft())
        seated.insert({seating.white, seating.black.value_or(seating.white)});
    for (const Standing& standing : standings_.rows()) {
        const Entrant& one = tournament_.entrant(standing.entrant);
        if (one.is_present() && !seated.contains(one.number) && !one.byes.contains(tournament_.rounds_begun() + 1))
            waiting.push_back(entrant(one.number));
    }
    return waiting;
}

}  // namespace chess::server::tournaments
