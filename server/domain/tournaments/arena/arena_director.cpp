#include "server/domain/tournaments/arena/arena_director.hpp"

#include <algorithm>
#include <tuple>

#include "server/domain/tournaments/arena/arena_pairing.hpp"

namespace chess::server::tournaments {

int ArenaDirector::Score::add(const Board& board, EntrantNumber entrant) {
    using enum proto::RoundResult;
    const proto::RoundResult result = board.result_for(entrant);
    if (result == pending || result == absent) return 0;
    const bool has_won = result == win || result == forfeit_win;
    int worth = has_won ? 2 : 0;
    if (result == draw) worth = 1;
    if (is_on_a_streak()) worth *= 2;
    if (result == win && board.berserk[board.color_of(entrant)]) ++worth;
    points += worth;
    wins += has_won ? 1 : 0;
    wins_running = has_won ? wins_running + 1 : 0;
    return worth;
}

std::optional<WallTime> ArenaDirector::next_due(const Context& context) const {
    const auto milestone = next_milestone(context);
    if (!milestone || !tournament().began_at() || context.is_pairing) return milestone;
    // A full wave may be a pair short, of two who had just met.
    const bool was_full = context.boards_from_last_pairing + 1 >= most_in_a_wave / 2;
    return std::min(*milestone, context.last_pairing + (was_full ? gap_after_full_wave : wave_interval));
}

std::optional<WallTime> ArenaDirector::next_milestone(const Context& /*context*/) const {
    if (tournament().is_finished()) return std::nullopt;
    return tournament().began_at() ? ends_at() : tournament().terms().starts_at;
}

Standings ArenaDirector::standings() const {
    std::vector<std::pair<Score, EntrantNumber>> scores;
    for (const EntrantNumber number : tournament().seeding())
        scores.emplace_back(score_of(tournament().entrant(number)), number);
    const auto merit = [](const auto& scored) { return std::pair(scored.first.points, scored.first.wins); };
    std::ranges::sort(scores, std::greater(), [&](const auto& scored) {
        return std::tuple(merit(scored), tournament().entrant(scored.second).rating, -scored.second);
    });
    std::vector<Standing> rows;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const auto& [score, number] = scores[i];
        const bool is_tied = i > 0 && merit(scores[i - 1]) == merit(scores[i]);
        rows.push_back({.entrant = number,
                        .rank = is_tied ? rows.back().rank : static_cast<int>(i + 1),
                        .points = std::to_string(score.points),
                        .tie_breaks = {std::to_string(score.wins)},
                        .streak = score.is_on_a_streak() && !tournament().is_finished()});
    }
    return {{"WIN"}, std::move(rows)};
}

std::vector<proto::CrosstableCell> ArenaDirector::cells_of(const Entrant& entrant) const {
    std::vector<proto::CrosstableCell> cells;
    Score score;
    std::size_t left = entrant.boards.size();
    for (const BoardNumber number : entrant.boards) {
        const Board& board = tournament().board(number);
        const int worth = score.add(board, entrant.number);
        if (left-- > proto::StandingsRow::most_arena_cells) continue;
        cells.push_back({.result = board.result_for(entrant.number),
                         .opponent = board.opponent_of(entrant.number),
                         .color = board.color_of(entrant.number),
                         .game = board.game,
                         .points = board.result ? std::optional(worth) : std::nullopt});
    }
    return cells;
}

Ruling ArenaDirector::start_next() const {
    if (tournament().began_at()) return refuse("That arena has started already.");
    return Changes{RoundBegan{}};
}

Ruling ArenaDirector::take(const TakePairing& pairing, const Context& context) const {
    BoardsOpened opened;
    for (Seating board : pairing.boards.value_or(Seatings())) {
        // Either may have left while the wave was worked out.
        if (!board.black || !is_free(tournament().entrant(board.white), context) ||
            !is_free(tournament().entrant(*board.black), context))
            continue;
        board.game.emplace();
        opened.boards.push_back(std::move(board));
    }
    return opened.boards.empty() ? Changes{} : Changes{std::move(opened)};
}

Ruling ArenaDirector::do_what_is_due(const Context& context) const {
    const auto end_time = ends_at();
    if (!end_time) return start_next();
    if (context.now >= *end_time || tournament().boards_of(1).size() >= most_games) return end();

    std::vector<ArenaCandidate> candidates;
    int around = 0;
    for (const Entrant& entrant : tournament().entrants()) {
        around += is_around(entrant, context) ? 1 : 0;
        if (!is_free(entrant, context)) continue;
        ArenaCandidate& one = candidates.emplace_back(ArenaCandidate{
            .number = entrant.number, .points = score_of(entrant).points, .rating = entrant.rating.value_or(0)});
        for (const BoardNumber number : entrant.boards) {
            const Board& board = tournament().board(number);
            one.last_color = board.color_of(entrant.number);
            one.extra_whites += one.last_color == Color::white ? 1 : -1;
            one.last_opponent = board.opponent_of(entrant.number);
            one.free_since = board.scored_at;
        }
    }
    return PairingJob([candidates = std::move(candidates), allows_repeats = around <= 2] {
        return TakePairing{.boards = pair_arena(candidates, most_in_a_wave, allows_repeats)};
    });
}

ArenaDirector::Score ArenaDirector::score_of(const Entrant& entrant) const {
    Score score;
    for (const BoardNumber number : entrant.boards) score.add(tournament().board(number), entrant.number);
    return score;
}

std::optional<WallTime> ArenaDirector::ends_at() const {
    const auto& began = tournament().began_at();
    return began ? std::optional(*began + std::chrono::minutes(tournament().terms().minutes.value_or(0)))
                 : std::nullopt;
}

bool ArenaDirector::is_around(const Entrant& entrant, const Context& context) {
    return entrant.is_present() && entrant.player && context.is_online(entrant.player->id);
}

bool ArenaDirector::is_free(const Entrant& entrant, const Context& context) const {
    if (!entrant.boards.empty()) {
        const Board& last = tournament().board(entrant.boards.back());
        if (last.is_pending() || context.now < last.scored_at + rest) return false;
    }
    return is_around(entrant, context);
}

}  // namespace chess::server::tournaments
