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

GameEnding ending_of(const Match& match, bool waiting_side_is_away) {
    constexpr int shortest_berserk_game = 7;  // In the winner's own moves.
    const Outcome outcome = match.game().outcome().value_or(no_result());
    const int plies = match.game().ply();
    // A house variant may start with Black to move, so all of this goes by the turn.
    if (outcome.reason == Reason::aborted) {
        if (match.both_have_moved()) return {BoardResult::voided};
        if (plies == 0 && waiting_side_is_away) return {BoardResult::both_forfeit};
        return {match.turn() == Color::white ? BoardResult::white_forfeits : BoardResult::black_forfeits};
    }
    GameEnding ending;
    for (const Color color : both_colors) {
        const int own_moves = (color == match.turn() ? plies : plies + 1) / 2;
        ending.berserk[color] = match.berserk()[color] && own_moves >= shortest_berserk_game;
    }
    if (outcome.winner)
        ending.result = outcome.winner == Color::white ? BoardResult::white_wins : BoardResult::black_wins;
    return ending;
}

}  // namespace chess::server::tournaments
