#include "server/domain/tournaments/board_games.hpp"

namespace chess::server::tournaments {

proto::TournamentGame place_of(const Tournament& tournament, BoardNumber number) {
    const TournamentTerms& terms = tournament.terms();
    return {.tournament = tournament.code(),
            .name = terms.name,
            .site = terms.site.value_or(""),
            .round = number.round,
            .board = number.board,
            .arena = terms.format == proto::TournamentFormat::arena};
}

Opened terms_of_game(const Tournament& tournament, BoardNumber number) {
    const TournamentTerms& terms = tournament.terms();
    return {.variant = tournament.variant(),
            .time_control = terms.clock,
            .rated = terms.rated,
            .tournament = place_of(tournament, number),
            .first_move_limit = terms.no_show};
}

GameEnding ending_of(const Match& match, bool black_is_away) {
    constexpr int shortest_berserk_game = 13;  // The winner's seventh move.
    const Outcome outcome = match.game().outcome().value_or(no_result());
    const int plies = match.game().ply();
    if (outcome.reason == Reason::aborted) {
        if (plies == 0) return {black_is_away ? BoardResult::both_forfeit : BoardResult::white_forfeits};
        return {plies == 1 ? BoardResult::black_forfeits : BoardResult::voided};
    }
    GameEnding ending{.berserk = {.white = match.berserk().white && plies >= shortest_berserk_game,
                                  .black = match.berserk().black && plies > shortest_berserk_game}};
    if (outcome.winner)
        ending.result = outcome.winner == Color::white ? BoardResult::white_wins : BoardResult::black_wins;
    return ending;
}

}  // namespace chess::server::tournaments
