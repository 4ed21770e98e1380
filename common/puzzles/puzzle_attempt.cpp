#include "common/puzzles/puzzle_attempt.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "common/variants/built_in.hpp"

namespace chess {

Result<PuzzleAttempt, std::string> PuzzleAttempt::of(const Puzzle& puzzle) {
    const Variant* variant = built_in_named(puzzle.variant);
    if (variant == nullptr) return fmt::format("there is no variant {}", text::quoted(puzzle.variant));
    const auto start = parse_fen(puzzle.fen, *variant);
    if (!start) return "its FEN is not valid: " + start.error().cause;
    if (puzzle.moves.empty() || puzzle.moves.size() % 2 != 0 || puzzle.moves.size() > Puzzle::most_moves)
        return fmt::format("it needs an even number of moves, the opponent's first, up to {}", Puzzle::most_moves);

    Game trial(*start);
    std::vector<Move> line;
    for (const std::string& uci : puzzle.moves) {
        const auto request = parse_uci(uci);
        const auto move = request ? trial.play(*request) : IllegalMove{IllegalMove::Cause::unreadable};
        if (!move) return fmt::format("its move {} is not legal", text::quoted(uci));
        line.push_back(*move);
    }
    return PuzzleAttempt(*start, std::move(line));
}

PuzzleAttempt::PuzzleAttempt(const Position& start, std::vector<Move> line) : game_(start), line_(std::move(line)) {
    advance();
}

Result<PuzzleAttempt::Verdict, IllegalMove> PuzzleAttempt::play(std::string_view typed) {
    if (is_over_) return IllegalMove{IllegalMove::Cause::game_over, "The puzzle is over."};
    const MoveResult move = read_move(game_.position(), typed);
    if (!move) return move.error();
    if (const auto outcome = game_.outcome_after(*move); outcome && outcome->winner == solver()) {
        game_.play_unchecked(*move);
        is_over_ = true;
        return Verdict::solved;
    }
    if (*move != next()) {
        is_clean_ = false;
        return Verdict::wrong;
    }
    advance();
    if (is_over_) return Verdict::solved;
    advance();
    return Verdict::right;
}

Move PuzzleAttempt::hint() {
    is_clean_ = false;
    return next();
}

void PuzzleAttempt::reveal() {
    is_clean_ = is_clean_ && is_over_;
    while (!is_over_) advance();
}

void PuzzleAttempt::advance() {
    game_.play_unchecked(next());
    is_over_ = game_.history().size() == line_.size();
}

}  // namespace chess
