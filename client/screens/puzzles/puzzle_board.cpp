#include "client/screens/puzzles/puzzle_board.hpp"

#include <algorithm>

#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"
#include "common/variants/built_in.hpp"

namespace chess::client {
namespace {

/// Nothing unless it is a legal line of at least the opponent's move.
std::optional<Game> line_of(const proto::PuzzleView& puzzle) {
    const Variant* variant = built_in_named(puzzle.variant.str());
    if (variant == nullptr || puzzle.positions.size() < 2) return std::nullopt;
    const auto start = parse_fen(puzzle.positions.front().fen, *variant);
    if (!start) return std::nullopt;
    Game line(*start);
    for (std::size_t ply = 1; ply < puzzle.positions.size(); ++ply) {
        const auto request = parse_uci(puzzle.positions[ply].move.value_or(proto::LastMove()).uci);
        if (!request || !line.play(*request)) return std::nullopt;
    }
    return line;
}

}  // namespace

Result<PuzzleBoard, std::string> PuzzleBoard::of(const proto::PuzzleView& puzzle) {
    auto line = line_of(puzzle);
    if (!line) return std::string("The server's puzzle cannot be read.");
    return PuzzleBoard(puzzle, std::move(*line));
}

PuzzleBoard::PuzzleBoard(proto::PuzzleView puzzle, Game line)
    : puzzle_(std::move(puzzle)), line_(std::move(line)), shown_ply_(line_.ply()) {
    face(puzzle_.color);
}

bool PuzzleBoard::follow(const proto::PuzzleView& puzzle) {
    auto line = line_of(puzzle);
    if (!line) return false;
    if (line->ply() != line_.ply()) hint_.reset();
    puzzle_ = puzzle;
    line_ = std::move(*line);
    look_at(line_.ply());
    return true;
}

std::optional<MoveCommand> PuzzleBoard::shown_move() const {
    if (shown_ply_ == 0) return std::nullopt;
    return line_.history()[static_cast<std::size_t>(shown_ply_ - 1)];
}

void PuzzleBoard::look_at(int ply) {
    shown_ply_ = std::clamp(ply, 0, line_.ply());
    set_hand({});
}

std::vector<Move> PuzzleBoard::moves_from(const Origin& origin) const {
    return puzzle_.is_over ? std::vector<Move>() : legal_moves_from(line_.position(), origin);
}

}  // namespace chess::client
