#pragma once

#include "common/chess/move_command.hpp"

namespace chess {

/// The third check wins.
class ThreeCheck final : public Variant {
public:
    ThreeCheck() : Variant({.checks_to_win = 3}) {}

    std::string_view name() const override { return "three_check"; }
    std::string title() const override { return "Three-check"; }
    std::vector<std::string_view> other_names() const override { return {"3check", "3checks", "threechecks"}; }
    std::string engine_name() const override { return "3check"; }
    std::string rules() const override {
        return "Check the enemy king three times to win. A double check counts once. Mate wins too.";
    }
    std::string_view ending_phrase(const Outcome& /*outcome*/) const override { return "by the third check"; }

    std::optional<std::string> find_flaw(const Position& position) const override {
        if (position.extras().checks_needed == ByColor<std::uint8_t>{}) return "both sides have given their last check";
        return Variant::find_flaw(position);
    }

    void after_move(const MoveCommand& played, SideEffects& effects) const override {
        if (in_check(effects.position())) --effects.extras().checks_needed[played.mover().color()];
    }

    std::optional<Outcome> ending(const Position& position) const override {
        for (const Color color : both_colors) {
            if (position.extras().checks_needed[color] == 0) return win_for(color, Reason::variant_end);
        }
        return std::nullopt;
    }

    /// Any piece but the king can check.
    bool can_win(const Position& position, Color color) const override {
        return position.squares_of(color) != position.royals(color);
    }
};

}  // namespace chess
