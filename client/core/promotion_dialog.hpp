#pragma once

#include <functional>
#include <utility>

#include "client/core/dialog.hpp"

namespace chess::client {

/// Asks what a pawn is to become.
class PromotionDialog final : public Dialog {
public:
    PromotionDialog(Context& context, const PieceSet& pieces, Color color, std::function<void(Kind)> on_chosen)
        : Dialog(context, Scope::game), pieces_(pieces), color_(color), on_chosen_(std::move(on_chosen)) {}

    void draw(Canvas& canvas, const Frame& frame, const Appearance& look) const override;
    KeyHints hints() const override { return {{"Arrows", "choose"}, {Key::enter, "promote"}, {Key::escape, "cancel"}}; }
    void on_key(Key pressed) override;
    void on_pointer(const Pointer& pointer) override;

private:
    void choose(Kind kind);

    const PieceSet& pieces_;
    Color color_;
    std::function<void(Kind)> on_chosen_;
    std::size_t highlighted_ = 0;
};

}  // namespace chess::client
