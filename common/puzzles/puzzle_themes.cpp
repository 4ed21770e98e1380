#include "common/puzzles/puzzle_themes.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>

#include "common/chess/legality.hpp"
#include "common/chess/material.hpp"

namespace chess {
namespace {

/// One of the solver's moves, with what is around it.
struct SolverMove {
    Position before;
    Move move;
    Position after;
    Move provoking;            ///< The opponent's, just before.
    bool answers_a_capture;    ///< That move took a piece.
    std::optional<Move> next;  ///< The solver's.

    Color solver() const { return before.turn(); }
    SquareSet enemies() const { return after.squares_of(after.turn()); }
    bool is_quiet() const { return before.victim_of(move) == nullptr && !move.promotion() && !in_check(after); }
    bool is_recapture() const { return answers_a_capture && move.to() == provoking.to(); }

    /// The enemies that the solver's piece on the square attacks, were those on `lifted` not there.
    SquareSet targets_of(Square square, SquareSet lifted = {}) const {
        const Piece* piece = after.at(square);
        if (piece == nullptr) return {};  // A variant may take it off the board.
        return piece->attacks(square, after.occupied() - lifted) & (enemies() - lifted);
    }

    /// Of the piece that stands there after the move.
    int worth(Square square) const {
        constexpr int priceless = 100;
        const Traits& traits = after.at(square)->traits();
        return traits.royal ? priceless : traits.value;
    }
};

std::vector<SolverMove> solver_moves(const Game& line) {
    std::vector<SolverMove> moves;
    const auto& history = line.history();
    for (std::size_t ply = 1; ply < history.size(); ply += 2) {
        moves.push_back({.before = line.position_at(static_cast<int>(ply)),
                         .move = history[ply].move(),
                         .after = line.position_at(static_cast<int>(ply) + 1),
                         .provoking = history[ply - 1].move(),
                         .answers_a_capture = history[ply - 1].captured() != nullptr,
                         .next = ply + 2 < history.size() ? std::optional(history[ply + 2].move()) : std::nullopt});
    }
    return moves;
}

/// It attacks two pieces that are loose or worth more, and then takes one.
bool is_fork(const SolverMove& played) {
    const Square square = played.move.to();
    SquareSet threatened;
    for (const Square target : played.targets_of(square) - played.after.infantry()) {
        const bool is_loose = !is_attacked(played.after, target, played.after.turn());
        if (is_loose || played.worth(target) > played.worth(square)) threatened |= target;
    }
    return threatened.has_several() && played.next && played.next->from() == square &&
           threatened.contains(played.next->to());
}

/// It attacks a piece with another behind it, and then takes the lesser of the two, which is in front in a pin.
bool wins_along_a_line(const SolverMove& played, bool takes_the_front) {
    if (!played.next) return false;
    const Square square = played.move.to();
    const SquareSet targets = played.targets_of(square);
    return std::ranges::any_of(targets, [&](Square front) {
        const SquareSet hidden = played.targets_of(square, front) - targets;
        if (hidden.empty()) return false;
        const Square taken = takes_the_front ? front : hidden.first();
        const Square spared = takes_the_front ? hidden.first() : front;
        return played.next->to() == taken && played.worth(spared) > played.worth(taken) &&
               played.worth(spared) > played.worth(square);
    });
}

/// The enemies that other pieces attack only now that this one is out of their way.
SquareSet uncovered_by(const SolverMove& played) {
    SquareSet uncovered;
    const SquareSet stayed = played.after.squares_of(played.solver()) & played.before.squares_of(played.solver());
    for (const Square square : stayed) {
        const SquareSet earlier =
            played.after.at(square)->attacks(square, played.after.occupied() | played.move.from());
        uncovered |= played.targets_of(square) - earlier;
    }
    return uncovered;
}

bool is_discovered_attack(const SolverMove& played) {
    const SquareSet uncovered = uncovered_by(played);
    return uncovered.intersects(played.after.royals(played.after.turn())) ||
           (played.next && uncovered.contains(played.next->to()));
}

bool is_double_check(const SolverMove& played) {
    return (uncovered_by(played) & played.targets_of(played.move.to()))
        .intersects(played.after.royals(played.after.turn()));
}

/// Mate along the home rank, with the king's own pieces on all the squares in front of it.
bool is_back_rank_mate(const SolverMove& played) {
    const Color loser = played.after.turn();
    const SquareSet home = SquareSet::rank(home_rank(loser));
    const SquareSet kings = played.after.royals(loser) & home;
    if (kings.empty() || !home.contains(played.move.to()) || has_legal_move(played.after)) return false;
    const SquareSet around = played.after.at(kings.first())->attacks(kings.first(), {});
    return in_check(played.after) && (around - home - played.enemies()).empty();
}

struct Motif {
    std::string_view theme;
    bool (*is_in)(const SolverMove&);
};

constexpr auto motifs = std::to_array<Motif>({
    {"fork", is_fork},
    {"pin", [](const SolverMove& played) { return wins_along_a_line(played, true); }},
    {"skewer", [](const SolverMove& played) { return wins_along_a_line(played, false); }},
    {"discoveredAttack", is_discovered_attack},
    {"doubleCheck", is_double_check},
    {"backRankMate", is_back_rank_mate},
    {"promotion", [](const SolverMove& played) { return played.move.promotion().has_value(); }},
    {"enPassant", [](const SolverMove& played) { return played.move.is_en_passant(); }},
    {"quietMove", [](const SolverMove& played) { return played.is_quiet() && !in_check(played.before); }},
});

bool takes_a_hanging_piece(const SolverMove& first) {
    const Piece* victim = first.before.victim_of(first.move);
    return victim != nullptr && !victim->traits().infantry && !first.is_recapture() &&
           !is_attacked(first.after, first.move.to(), first.after.turn());
}

/// At some turn the solver is two pawns worse off than at the first.
bool has_a_sacrifice(const std::vector<SolverMove>& moves) {
    const auto balance = [](const SolverMove& played) {
        return material(played.before, played.solver()) - material(played.before, played.after.turn());
    };
    return std::ranges::any_of(moves, [&](const SolverMove& played) {
        return played.move.to() != played.provoking.to() && balance(played) <= balance(moves.front()) - 2;
    });
}

std::string_view phase_of(const Position& position) {
    const SquareSet kings = position.royals(Color::white) | position.royals(Color::black);
    const int officers = (position.occupied() - position.infantry() - kings).size();
    if (officers <= 6) return "endgame";
    return officers > 10 && position.state().move_number <= 12 ? "opening" : "middlegame";
}

std::string_view goal_of(double chances) {
    if (chances >= 90) return "crushing";  // Six pawns, and below two: where Lichess draws the lines.
    return chances >= 67 ? "advantage" : "equality";
}

}  // namespace

std::vector<std::string> estimate_themes(const Game& line, double chances) {
    const std::vector<SolverMove> moves = solver_moves(line);
    const SolverMove& first = moves.front();
    constexpr std::array lengths{"oneMove", "short", "long", "veryLong"};
    std::vector<std::string> themes{lengths.at(std::min(moves.size(), lengths.size()) - 1)};
    themes.emplace_back(phase_of(first.before));
    if (line.outcome() == win_for(first.solver(), Reason::checkmate)) {
        themes.insert(themes.end(), {"mate", fmt::format("mateIn{}", moves.size())});
    } else {
        themes.emplace_back(goal_of(chances));
    }
    if (!first.before.variant().traits().material_is_a_burden) {
        for (const Motif& motif : motifs) {
            if (std::ranges::any_of(moves, motif.is_in)) themes.emplace_back(motif.theme);
        }
        if (!line.outcome() && takes_a_hanging_piece(first)) themes.emplace_back("hangingPiece");
        if (has_a_sacrifice(moves)) themes.emplace_back("sacrifice");
    }
    std::ranges::sort(themes);
    return themes;
}

int estimate_rating(const Game& line, const std::vector<std::string>& themes) {
    const auto has = [&](std::string_view theme) { return std::ranges::count(themes, theme) > 0; };
    const std::vector<SolverMove> moves = solver_moves(line);
    const SolverMove& first = moves.front();
    int rating = 700 + 250 * (static_cast<int>(moves.size()) - 1);
    rating += 5 * static_cast<int>(std::min<std::size_t>(legal_moves(first.before).size(), 50));
    if (has("quietMove")) rating += first.is_quiet() ? 450 : 250;
    if (has("sacrifice")) rating += 350;
    if (has("equality")) rating += 150;
    if (has("mate")) rating -= 100;
    if (has("hangingPiece") || first.is_recapture()) rating -= 150;
    return rating;
}

}  // namespace chess
