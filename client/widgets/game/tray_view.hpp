#pragma once

#include "client/widgets/canvas/canvas.hpp"
#include "client/widgets/game/board_scene.hpp"
#include "client/widgets/layout.hpp"

namespace chess::client {

/// Draws what each side has beside the board: its pocket, or the checks that it has given.
class TrayView {
public:
    TrayView(const BoardScene& scene, const Trays& trays, const Appearance& look)
        : scene_(scene), trays_(trays), look_(look) {}

    void draw(Canvas& canvas) const;

private:
    void draw_checks(Canvas& canvas, Rect tray, Color color) const;

    /// Every kind keeps its place, held or not, so that a hand in a hurry finds it.
    void draw_pocket(Canvas& canvas, Rect tray, Color color) const;
    void draw_slot(Canvas& canvas, Rect cells, PocketSlot slot) const;
    void draw_piece(Canvas& canvas, Rect cells, PocketSlot slot) const;

    int count_in(PocketSlot slot) const { return scene_.position.extras().pockets[slot.color].count(slot.kind); }
    Ink background_of(PocketSlot slot) const;

    const BoardScene& scene_;
    const Trays& trays_;
    const Appearance& look_;
};

}  // namespace chess::client
