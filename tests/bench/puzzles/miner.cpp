#include "tests/bench/puzzles/miner.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/chess/legality.hpp"
#include "common/chess/repetition.hpp"
#include "common/chess/setup.hpp"
#include "common/puzzles/puzzle_attempt.hpp"
#include "common/puzzles/puzzle_finder.hpp"

namespace chess {
namespace {

pgn::MoveTree tree_of_moves(const Game& game) {
    pgn::MoveTree tree(game.position_at(0));
    pgn::MoveTree::Id last = pgn::MoveTree::root;
    for (const MoveCommand& played : game.history()) last = tree.find_or_add(last, played.move());
    return tree;
}

bool has_theme(const Puzzle& puzzle, std::string_view theme) {
    return std::ranges::count(puzzle.themes, theme) > 0;
}

/// Taking back what was just taken is nothing to find.
bool is_a_bare_recapture(const Puzzle& puzzle) {
    PuzzleAttempt attempt = *PuzzleAttempt::of(puzzle);
    attempt.reveal();
    const auto& moves = attempt.game().history();
    return moves.size() == 2 && moves[0].captured() != nullptr && moves[0].move().to() == moves[1].move().to();
}

/// Nothing for those that are rare enough to keep them all.
std::optional<std::string> common_kind_of(const Puzzle& puzzle) {
    if (!has_theme(puzzle, "oneMove")) return std::nullopt;
    for (const char* theme : {"mate", "hangingPiece", "quietMove"}) {
        if (has_theme(puzzle, theme)) return theme;
    }
    return "other";
}

}  // namespace

std::vector<Puzzle> Miner::mine_a_game() {
    ++games_;
    const Game game = play();
    const std::string name = std::to_string(games_);
    GameAnalysis analysis(tree_of_moves(game));
    while (!analysis.is_complete())
        analysis.take(engine_.evaluate({.game = analysis.line(), .depth = analysis_depth, .game_name = name}));

    PuzzleFinder finder(game, analysis, {true, true});
    while (auto search = finder.next_search()) {
        search->game_name = name;
        finder.take(engine_.evaluate(*search));
    }
    std::vector<Puzzle> puzzles;
    for (const MissedChance& chance : finder.found()) {
        Puzzle puzzle = chance.puzzle;
        // By position, so that an id means the same puzzle after the set is mined again.
        puzzle.id = fmt::format("m{:08x}", fingerprint(game.position_at(chance.ply)) >> 32U);
        if (admit(puzzle)) puzzles.push_back(std::move(puzzle));
    }
    return puzzles;
}

Game Miner::play() {
    constexpr std::array<Strength, 4> strengths{{{1, 6}, {1, 2}, {2, 3}, {3, 1}}};
    constexpr int most_plies = 130;
    constexpr int most_lopsided_plies = 4;
    const ByColor<Strength> sides{strengths.at(pick(strengths.size())), strengths.at(pick(strengths.size()))};
    Game game(standard_start());
    for (int lopsided = 0; !game.outcome() && game.ply() < most_plies && lopsided < most_lopsided_plies;) {
        const Strength& strength = sides[game.position().turn()];
        const Evaluation evaluation = engine_.evaluate(
            {.game = game, .depth = strength.depth, .game_name = std::to_string(games_), .lines = Search::most_lines});
        // Once any move wins, there is no puzzle left to find.
        lopsided = std::abs(winning_chances(evaluation) - 50) > 42 ? lopsided + 1 : 0;
        game.play_unchecked(choose(game, strength, evaluation));
    }
    return game;
}

/// Stockfish's own `Skill Level` is seeded by the clock, so the slips are made here. The side that is ahead makes more
/// of them, which keeps the game open.
Move Miner::choose(const Game& game, const Strength& strength, const Evaluation& evaluation) {
    const Position& position = game.position();
    const MoveList legal = legal_moves(position);
    if (std::cmp_less(pick(100), strength.percent_random)) return legal[pick(legal.size())];

    constexpr int opening_plies = 8;
    const double for_white = winning_chances(evaluation);
    const bool is_ahead = (position.turn() == Color::white ? for_white : 100 - for_white) > 65;
    const bool strays =
        !evaluation.others.empty() && (game.ply() < opening_plies || pick(100) < (is_ahead ? 70U : 15U));
    const auto moves = moves_of(strays ? evaluation.others[pick(evaluation.others.size())] : evaluation, position, 1);
    return moves.empty() ? legal[0] : moves.front();
}

bool Miner::admit(const Puzzle& puzzle) {
    if (is_a_bare_recapture(puzzle) || !ids_.insert(puzzle.id).second) return false;
    const auto kind = common_kind_of(puzzle);
    return !kind || ++kinds_[*kind] <= most_of_a_kind_;
}

}  // namespace chess
