#pragma once

#include "common/chess/position.hpp"

namespace chess {

/// A king that reaches the centre wins.
class KingOfTheHill final : public Variant {
public:
    KingOfTheHill() : Variant({.goal = centre}) {}

    std::string_view name() const override { return "king_of_the_hill"; }
    std::string title() const override { return "King of the Hill"; }
    std::vector<std::string_view> other_names() const override { return {"koth"}; }
    std::string rules() const override { return "Bring your king safely to d4, e4, d5 or e5 to win. Mate wins too."; }
    std::string_view ending_phrase(const Outcome& /*outcome*/) const override { return "by reaching the centre"; }

    std::optional<Outcome> ending(const Position& position) const override {
        for (const Color color : {opposite(position.turn()), position.turn()}) {
            if (position.royals(color).intersects(centre)) return win_for(color, Reason::variant_end);
        }
        return std::nullopt;
    }

    /// A bare king can still walk there.
    bool can_win(const Position& /*position*/, Color /*color*/) const override { return true; }

private:
    static constexpr SquareSet centre =
        (SquareSet::file(3) | SquareSet::file(4)) & (SquareSet::rank(3) | SquareSet::rank(4));
};

}  // namespace chess
