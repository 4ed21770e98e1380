#pragma once

#include <array>
#include <optional>

#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// The offers that stand in a game, and who has to wait before making another.
class Offers {
public:
    /// After making an offer, a side waits for this many plies before it makes one of that kind again. No move
    /// follows the end of a game, so each side can offer a rematch once.
    static constexpr int plies_between = 4;

    std::optional<Color> standing(OfferKind kind) const { return of(kind).by; }
    bool must_wait(OfferKind kind, Color color) const { return of(kind).wait[color] > 0; }

    void make(OfferKind kind, Color by, bool outlasts_own_move) {
        of(kind).by = by;
        of(kind).outlasts_own_move = outlasts_own_move;
        of(kind).wait[by] = plies_between;
    }
    void decline(OfferKind kind) { of(kind).by.reset(); }

    /// An offer that was taken up was no nuisance, so nobody waits.
    void accept(OfferKind kind) { of(kind) = {}; }

    void lapse() {
        for (Slot& slot : slots_) slot.by.reset();
    }
    void on_move(Color mover) {
        for (Slot& slot : slots_) {
            if (!slot.outlasts_own_move || slot.by != mover) slot.by.reset();
            for (const Color color : both_colors) slot.wait[color] -= slot.wait[color] > 0 ? 1 : 0;
        }
    }

private:
    struct Slot {
        std::optional<Color> by;
        bool outlasts_own_move = false;
        ByColor<int> wait;
    };

    Slot& of(OfferKind kind) { return slots_.at(static_cast<std::size_t>(kind)); }
    const Slot& of(OfferKind kind) const { return slots_.at(static_cast<std::size_t>(kind)); }

    std::array<Slot, values_of(OfferKind{}).size()> slots_;
};

}  // namespace chess::server
