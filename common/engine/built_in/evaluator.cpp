#include "common/engine/built_in/evaluator.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/chess/repetition.hpp"
#include "common/pieces/steps.hpp"

namespace chess {
namespace {

constexpr SquareSet middle_files = SquareSet::file(3) | SquareSet::file(4);
constexpr SquareSet middle_squares = middle_files & (SquareSet::rank(3) | SquareSet::rank(4));

int ranks_gone(Square square, Color color) {
    return std::abs(square.rank() - home_rank(color));
}

/// From 0 in the middle of the board to 6 in a corner.
int remoteness(Square square) {
    return std::max(3 - square.file(), square.file() - 4) + std::max(3 - square.rank(), square.rank() - 4);
}

/// There must be a target.
int king_steps_to(SquareSet targets, SquareSet from) {
    int steps = 0;
    for (; !from.intersects(targets); ++steps) from = with_neighbours(from);
    return steps;
}

/// For officers that reach far, into the middle and near the enemy king, and for infantry that has advanced.
int activity_of(const Position& position, Color color) {
    constexpr std::array for_advance{0, 0, 4, 10, 22, 45, 80, 80};
    const VariantTraits& traits = position.variant().traits();
    const int for_siege = traits.pockets || traits.checks_to_win > 0 ? 14 : 6;
    const SquareSet own = position.squares_of(color);
    const SquareSet infantry = own & position.infantry();
    const SquareSet around_king = with_neighbours(position.royals(opposite(color)));

    int sum = 20 * (infantry & middle_squares).size();
    for (const Square square : infantry) sum += for_advance[static_cast<std::size_t>(ranks_gone(square, color))];
    for (const Square square : own - infantry - position.royals(color)) {
        const SquareSet reach = position.at(square)->attacks(square, position.occupied());
        // Beyond a point more room is no use, or the queen would be the first piece out.
        sum += 4 * std::min((reach - own).size(), 8) + for_siege * (reach & around_king).size();
        if (reach.intersects(middle_squares)) sum += 8;
        if (ranks_gone(square, color) == 0) sum -= 8;
    }
    return sum;
}

/// For being near a win by the variant's own rule. Each step counts for more than the one before.
int nearness_to_win(const Position& position, Color color) {
    const VariantTraits& traits = position.variant().traits();
    int sum = 0;
    if (traits.checks_to_win > 0) sum += 900 / std::max<int>(position.extras().checks_needed[color], 1);
    // The wider the goal, the harder it is to keep a king from it.
    if (const SquareSet king = position.royals(color); traits.goal.any() && king.any())
        sum += 200 * std::min(traits.goal.size(), board::side_length) / (1 + king_steps_to(traits.goal, king));
    return sum;
}

}  // namespace

int Evaluator::evaluate(const Position& position) const {
    const Variant& variant = position.variant();
    const ByColor<Army> armies{army_of(position, Color::white), army_of(position, Color::black)};
    const auto standing = [&](Color color) {
        const int material = variant.traits().material_is_a_burden ? -armies[color].worth() : armies[color].worth();
        return material + activity_of(position, color) + nearness_to_win(position, color) +
               king_placement(position, color, armies);
    };
    const Color mover = position.turn();
    int lead = standing(mover) - standing(opposite(mover)) + noise_in(position);
    if (!variant.can_win(position, lead > 0 ? mover : opposite(mover))) return 0;

    // A lead fades as the fifty moves run out, so the leader makes progress in good time.
    if (!variant.traits().pockets)
        lead -= lead * std::min(position.state().reversible_plies, fifty_moves_in_plies) / (4 * fifty_moves_in_plies);
    return std::clamp(lead, -largest, largest);
}

Evaluator::Army Evaluator::army_of(const Position& position, Color color) const {
    Army army;
    for (const auto& [kind, piece] : position.piece_set().of(color)) {
        const int count = (position.squares_of(kind) & position.squares_of(color)).size() +
                          position.extras().pockets[color].count(kind);
        (piece->traits().infantry ? army.infantry : army.officers) += count * values_.of(kind);
    }
    return army;
}

/// A king hides while there is much to fear, and then comes out. Behind, it shuns the edge, where it would be mated;
/// ahead, it closes in.
int Evaluator::king_placement(const Position& position, Color color, const ByColor<Army>& armies) {
    constexpr int much_to_fear = 1500;
    constexpr int winning_lead = 300;
    const VariantTraits& traits = position.variant().traits();
    if (position.royals(color).empty() || traits.goal.any()) return 0;

    const Square king = position.king(color);
    const Color enemy = opposite(color);
    const int lead = armies[color].worth() - armies[enemy].worth();
    if (lead < -winning_lead && armies[color].officers < much_to_fear / 3) return -20 * remoteness(king);
    if (traits.pockets || armies[enemy].officers > much_to_fear)
        return -20 * ranks_gone(king, color) + 10 * std::min(remoteness(Square(king.file(), 3)), 2);
    if (lead < winning_lead || position.royals(enemy).empty()) return -8 * remoteness(king);
    const Square prey = position.king(enemy);
    return -8 * (std::abs(king.file() - prey.file()) + std::abs(king.rank() - prey.rank()));
}

int Evaluator::noise_in(const Position& position) const {
    const std::uint64_t scrambled = (position.occupied().bits() ^ noise_.seed) * 0x9E37'79B9'7F4A'7C15ULL;
    return static_cast<int>(scrambled >> 48U) % (2 * noise_.amount + 1) - noise_.amount;
}

}  // namespace chess
