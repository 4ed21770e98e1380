#include "server/domain/tournaments/rounds_director.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "server/domain/tournaments/reseating.hpp"

namespace chess::server::tournaments {

std::optional<WallTime> RoundsDirector::next_due(const Context& context) const {
    if (tournament().is_finished() || context.is_pairing) return std::nullopt;
    return is_played_out() ? context.now : next_milestone(context);
}

std::optional<WallTime> RoundsDirector::next_milestone(const Context& context) const {
    const Tournament& event = tournament();
    if (event.is_finished() || too_early() || event.status() == proto::TournamentStatus::stuck) return std::nullopt;
    std::optional<WallTime> due = event.terms().starts_at;
    if (event.rounds_begun() > 0) {
        const auto& interval = event.terms().interval;
        due = interval ? std::optional(event.pending_changed_at() + *interval) : std::nullopt;
    }
    if (!due) return std::nullopt;
    if (*due <= context.up_since) due = context.up_since + context.restart_grace;
    // An organiser who is still at the pairings when their time has come starts the round too.
    if (!event.draft().empty() && event.drafted_at() > *due) return std::nullopt;
    const bool lacks_players = event.rounds_begun() == 0 && count_present() < 2;
    return lacks_players && *due <= context.now ? std::nullopt : due;
}

Standings RoundsDirector::standings() const {
    const std::vector<EntrantNumber> order = starting_order();
    std::vector<Standing> rows;
    for (const Ranked& ranked : ranking_of(crosstable(), system())) {
        Standing& row = rows.emplace_back(Standing{.entrant = order.at(static_cast<std::size_t>(ranked.player - 1)),
                                                   .rank = ranked.rank,
                                                   .points = points_text(2 * ranked.half_points)});
        for (const int value : ranked.tie_breaks) row.tie_breaks.push_back(points_text(value));
    }
    std::vector<std::string> names;
    for (const TieBreak tie_break : tie_breaks_of(system())) names.emplace_back(name_of(tie_break));
    return {std::move(names), std::move(rows)};
}

std::vector<proto::CrosstableCell> RoundsDirector::cells_of(const Entrant& entrant) const {
    std::vector<proto::CrosstableCell> cells;
    for (int round = 1; round <= tournament().rounds_begun(); ++round) cells.push_back({absence(entrant, round)});
    for (const BoardNumber number : entrant.boards) {
        const Board& board = tournament().board(number);
        proto::CrosstableCell& cell = cells.at(static_cast<std::size_t>(number.round - 1));
        cell.result = board.black ? board.result_for(entrant.number) : odd_one_out();
        if (!board.black || board.result == BoardResult::voided) continue;
        cell.opponent = board.opponent_of(entrant.number);
        cell.color = board.color_of(entrant.number);
        cell.game = board.game;
    }
    return cells;
}

Crosstable RoundsDirector::crosstable() const {
    const std::vector<EntrantNumber> order = starting_order();
    std::vector<StartNumber> start_numbers(tournament().entrants().size() + 1);
    StartNumber next = 0;
    for (const EntrantNumber number : order) start_numbers.at(static_cast<std::size_t>(number)) = ++next;

    Crosstable table{.rounds_begun = tournament().rounds_begun(),
                     .total_rounds = rounds(),
                     .first_color = tournament().first_color()};
    for (const EntrantNumber number : order) {
        const Entrant& entrant = tournament().entrant(number);
        CrosstableRow& row = table.rows.emplace_back(CrosstableRow{.name = entrant.name(), .rating = entrant.rating});
        for (const proto::CrosstableCell& cell : cells_of(entrant)) {
            RoundEntry& entry = row.rounds.emplace_back(RoundEntry{.result = cell.result, .color = cell.color});
            if (cell.opponent) entry.opponent = start_numbers.at(static_cast<std::size_t>(*cell.opponent));
        }
    }
    return table;
}

Seatings RoundsDirector::seatings_of(const std::vector<Pair>& pairs, const std::vector<EntrantNumber>& order) {
    const auto entrant_at = [&](StartNumber number) { return order.at(static_cast<std::size_t>(number - 1)); };
    Seatings boards;
    for (const Pair& pair : pairs) {
        boards.push_back({.white = entrant_at(pair.white)});
        if (pair.black) boards.back().black = entrant_at(*pair.black);
    }
    return boards;
}

Ruling RoundsDirector::pair_by_hand(const Seating& board) const {
    if (auto refusal = too_early()) return *refusal;
    return Changes{Paired{reseated(tournament().draft(), board)}};
}

Ruling RoundsDirector::start_next() const {
    if (tournament().draft().empty()) return pair_and(true);
    Changes changes;
    begin(tournament().draft(), changes);
    return changes;
}

Ruling RoundsDirector::take(const TakePairing& pairing, const Context& /*context*/) const {
    if (!pairing.boards ||
        std::ranges::none_of(*pairing.boards, [](const Seating& board) { return board.black.has_value(); }))
        return Changes{PairingFailed{}};
    Changes changes;
    if (pairing.starts) {
        begin(*pairing.boards, changes);
    } else {
        changes.emplace_back(Paired{*pairing.boards});
    }
    if (!pairing.draw.empty()) changes.emplace_back(Drawn{pairing.draw});
    return changes;
}

Ruling RoundsDirector::end() const {
    if (tournament().pending().empty()) return Changes{finished()};
    return refuse(fmt::format("Board {} has no result yet. Wait for it, set it, or void it.",
                              tournament().pending().begin()->board));
}

Ruling RoundsDirector::do_what_is_due(const Context& /*context*/) const {
    return is_played_out() ? end() : start_next();
}

bool RoundsDirector::is_played_out() const {
    return tournament().rounds_begun() > 0 && tournament().rounds_begun() >= rounds() && tournament().pending().empty();
}

int RoundsDirector::count_present() const {
    return static_cast<int>(std::ranges::count_if(tournament().entrants(), &Entrant::is_present));
}

std::optional<Refusal> RoundsDirector::too_early() const {
    if (const auto& pending = tournament().pending(); !pending.empty())
        return refuse(
            fmt::format("Board {} of round {} has no result yet.", pending.begin()->board, pending.begin()->round));
    if (is_played_out()) return refuse("All the rounds have been played.");
    return std::nullopt;
}

Ruling RoundsDirector::pair_and(bool starts) const {
    if (auto refusal = too_early()) return *refusal;
    if (tournament().rounds_begun() == 0 && count_present() < 2) return refuse("It takes two players to pair a round.");
    return PairingJob([job = pairing_job(), starts] {
        TakePairing pairing = job();
        pairing.starts = starts;
        return pairing;
    });
}

void RoundsDirector::begin(Seatings boards, Changes& changes) const {
    const auto is_away = [this](EntrantNumber number) { return !tournament().entrant(number).is_present(); };
    std::erase_if(boards, [&](const Seating& board) { return !board.black && is_away(board.white); });
    Changes forfeits;
    Scored next{.round = tournament().rounds_begun() + 1};
    for (Seating& board : boards) {
        ++next.board;
        if (!board.black) continue;
        if (is_away(board.white)) {
            next.result = is_away(*board.black) ? BoardResult::both_forfeit : BoardResult::white_forfeits;
            forfeits.emplace_back(next);
        } else if (is_away(*board.black)) {
            next.result = BoardResult::black_forfeits;
            forfeits.emplace_back(next);
        } else if (!tournament().terms().over_the_board) {
            board.game.emplace();
        }
    }
    changes.emplace_back(RoundBegan{});
    changes.emplace_back(BoardsOpened{std::move(boards)});
    changes.insert(changes.end(), forfeits.begin(), forfeits.end());
}

}  // namespace chess::server::tournaments
