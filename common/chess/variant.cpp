#include "common/chess/variant.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/chess/king_safety.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/material.hpp"
#include "common/chess/setup.hpp"

namespace chess {

constinit const Variant Variant::standard;

std::string Variant::title() const {
    std::string title = text::capitalized(name());
    std::ranges::replace(title, '_', ' ');
    return title;
}

std::string Variant::engine_name() const {
    std::string joined(name());
    std::erase(joined, '_');
    return joined;
}

Position Variant::start() const {
    return start_with("RNBQKBNR", *this);
}

Position Variant::numbered_start(int /*number*/) const {
    return start();
}

std::optional<std::string> Variant::find_flaw(const Position& position) const {
    for (const Color color : both_colors) {
        if (auto flaw = flaw_in_kings(position, color)) return flaw;
    }
    if (auto flaw = flaw_in_pawns(position, position.occupied())) return flaw;
    return flaw_in_check(position);
}

bool Variant::in_check(const Position& position) const {
    const SquareSet royals = position.royals(position.turn());
    return royals.any() && is_attacked(position, royals.first(), opposite(position.turn()));
}

void Variant::add_legal_moves(const Position& position, SquareSet origins, MoveList& moves) const {
    if (position.royals(position.turn()).empty()) return add_offered_moves(position, origins, moves);
    const KingSafety safety(position);
    const SquareSet origins_to_test = safety.origins_to_test();
    const Surroundings around = position.surroundings();
    for (const auto& [kind, piece] : position.piece_set().of(position.turn())) {
        const SquareSet movers = position.squares_of(kind) & around.own & origins;
        if (movers.empty()) continue;
        const std::size_t safe = moves.size();
        piece->add_moves(movers, around, moves);
        if (!movers.intersects(origins_to_test)) continue;
        moves.remove_if(safe, [&](Move move) { return origins_to_test.contains(move.from()) && safety.forbids(move); });
    }
}

IllegalMove Variant::objection(const Position& position, Move move) const {
    const bool still = in_check(position) && !position.royals(position.turn()).contains(move.from());
    return {IllegalMove::Cause::king_in_check,
            still ? "Your king would still be in check." : "Your king would be in check."};
}

Outcome Variant::ending_without_moves(const Position& position) const {
    return in_check(position) ? win_for(opposite(position.turn()), Reason::checkmate) : draw_by(Reason::stalemate);
}

bool Variant::can_win(const Position& position, Color color) const {
    return can_mate(position, color);
}

std::string describe(const Outcome& outcome, const Variant& variant) {
    if (outcome.reason != Reason::variant_end) return describe(outcome);
    if (!outcome.winner) return fmt::format("Draw {}", variant.ending_phrase(outcome));
    return fmt::format("{} wins {}", title_of(*outcome.winner), variant.ending_phrase(outcome));
}

std::ostream& operator<<(std::ostream& out, const Variant& variant) {
    return out << variant.name();
}

}  // namespace chess
