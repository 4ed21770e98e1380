#pragma once

#include <memory>
#include <span>
#include <vector>

#include "common/chess/position.hpp"

namespace chess {

/// A variant's way to edit the position after a move. Each edit is recorded, so no variant writes an undo.
class SideEffects {
public:
    /// What the edits destroyed. Without any, as in standard chess, it is one null pointer.
    class Memento {
    public:
        Memento() = default;
        Memento(const Memento& other) : lost_(other.lost_ ? std::make_unique<Lost>(*other.lost_) : nullptr) {}
        Memento(Memento&&) = default;
        Memento& operator=(const Memento& other) { return *this = Memento(other); }
        Memento& operator=(Memento&&) = default;
        ~Memento() = default;

        std::span<const PlacedPiece> removed() const { return lost_ ? lost_->pieces : std::span<const PlacedPiece>(); }

        /// Puts back all but the castling rights, which `MoveCommand` has.
        void restore(Position& position) const {
            if (!lost_) return;
            for (const auto& [square, piece] : lost_->pieces) position.put(square, *piece);
            position.extras() = lost_->extras;
        }

    private:
        friend SideEffects;

        struct Lost {
            Extras extras;
            std::vector<PlacedPiece> pieces;
        };

        std::unique_ptr<Lost> lost_;
    };

    SideEffects(Position& position, Memento& memento) : position_(position), memento_(memento) {
        memento.lost_.reset();
    }

    const Position& position() const { return position_; }

    /// The extras, to be changed.
    Extras& extras();

    /// Empties the squares. Castling rights go with their kings and rooks.
    void remove(SquareSet squares);

private:
    Memento::Lost& lost();

    Position& position_;
    Memento& memento_;
};

}  // namespace chess
