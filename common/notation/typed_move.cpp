#include "common/notation/typed_move.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/notation/move_pattern.hpp"
#include "common/notation/san.hpp"
#include "common/notation/uci.hpp"

namespace chess {
namespace {

using Cause = IllegalMove::Cause;

/// What the pieces that fit a pattern can and cannot do.
struct Candidates {
    std::vector<Move> moves;
    std::vector<IllegalMove> refusals;
};

/// A refusal is the more telling, the closer the move came to being legal.
int closeness(const IllegalMove& refusal) {
    switch (refusal.cause) {
        case Cause::needs_promotion:
        case Cause::bad_promotion: return 4;
        case Cause::king_in_check:
        case Cause::variant_rule:
        case Cause::cannot_castle: return 3;
        case Cause::path_blocked:
        case Cause::own_piece_there: return 2;
        case Cause::no_piece: return 0;
        default: return 1;
    }
}

IllegalMove none_can_go(const MovePattern& pattern, Cause cause) {
    return {cause, fmt::format("No {} of yours can go to {}{}.", pattern.piece->name(), pattern.to.name(),
                               pattern.origins.has_several() ? "" : " from " + pattern.origins.first().name())};
}

Candidates examine(const Position& position, const MovePattern& pattern) {
    SquareSet origins = pattern.origins;
    if (pattern.piece != nullptr) {
        origins &= position.squares_of(pattern.piece->kind()) & position.squares_of(position.turn());
        if (origins.empty()) return {.refusals = {none_can_go(pattern, Cause::no_piece)}};
    }
    Candidates candidates;
    for (const Square from : origins) {
        const MoveResult result = resolve(position, {.from = from, .to = pattern.to, .promotion = pattern.promotion});
        if (result) {
            candidates.moves.push_back(*result);
        } else if (result.error().cause == Cause::not_its_move && origins.has_several()) {
            candidates.refusals.push_back(none_can_go(pattern, Cause::not_its_move));
        } else {
            candidates.refusals.push_back(result.error());
        }
    }
    return candidates;
}

IllegalMove ambiguous(const Position& position, std::string_view typed, const std::vector<Move>& moves) {
    std::vector<std::string> choices;
    choices.reserve(moves.size());
    for (const Move move : moves) choices.push_back(to_san(position, move));
    return {Cause::ambiguous, fmt::format("{} could mean {}.", text::quoted(typed), fmt::join(choices, " or "))};
}

}  // namespace

MoveResult read_move(const Position& position, std::string_view typed) {
    if (const auto uci = parse_uci(text::trim(typed))) return resolve(position, *uci);

    const Readings readings = read_patterns(typed, position.piece_set(), position.turn());
    if (readings.castling) return resolve_castling(position, *readings.castling);
    if (readings.drop) return resolve(position, *readings.drop);
    if (readings.patterns.empty()) {
        return IllegalMove{Cause::unreadable,
                           fmt::format("{} is not a move. Try e4, Nf3, O-O{} or e2e4.", text::quoted(typed),
                                       position.variant().traits().pockets ? ", N@f3" : "")};
    }

    Candidates all;
    for (const MovePattern& pattern : readings.patterns) {
        const Candidates found = examine(position, pattern);
        all.refusals.insert(all.refusals.end(), found.refusals.begin(), found.refusals.end());
        for (const Move move : found.moves) {
            if (std::ranges::count(all.moves, move) == 0) all.moves.push_back(move);
        }
        // A pawn that lacks only its promotion piece can make the move, so the text must not fall to a bishop.
        const bool meant =
            !found.moves.empty() || std::ranges::count(found.refusals, Cause::needs_promotion, &IllegalMove::cause) > 0;
        if (meant && readings.case_decides) break;
    }
    if (all.moves.size() == 1) return all.moves.front();
    if (all.moves.size() > 1) return ambiguous(position, typed, all.moves);
    return *std::ranges::max_element(all.refusals, {}, closeness);
}

}  // namespace chess
