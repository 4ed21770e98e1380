#pragma once

#include <functional>
#include <utility>

#include "client/core/dialogs/dialog.hpp"

namespace chess::client {

/// Asks what a pawn is to become.
class PromotionDialog final : public Dialog {
public:
    PromotionDialog(Context& context, Position position, Color color, std::function<void(Kind)> on_chosen)
        : Dialog(context, Scope::game),
          position_(std::move(position)),
          color_(color),
          on_chosen_(std::move(on_chosen)) {}

    void draw(Canvas& canvas, const Frame& frame, const Appearance& look) const override;
    KeyHints hints() const override { return {{"Arrows", "choose"}, {Key::enter, "promote"}, {Key::escape, "cancel"}}; }
    void on_key(Key pressed) override;
    void on_pointer(const Pointer& pointer) override;

private:
    std::span<const Kind> choices() const { return position_.piece_set().promotions(); }
    void choose(Kind kind);

    Position position_;  ///< Keeps a house variant's pieces alive, should the game be read anew meanwhile.
    Color color_;
    std::function<void(Kind)> on_chosen_;
    std::size_t highlighted_ = 0;
};

}  // namespace chess::client
