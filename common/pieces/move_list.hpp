#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <memory>

#include "common/pieces/move.hpp"

namespace chess {

/// The moves of one position, kept off the heap.
class MoveList {
public:
    using value_type = Move;
    using const_iterator = const Move*;

    /// Enough for any position with any pieces. With n pieces a side has at most n * (64 - n) pairs of squares, which
    /// is 1,024 at most. No more than 22 of those promote, each to every kind; castling and en passant add four. Each
    /// kind may also be dropped on any square.
    static constexpr std::size_t capacity = 1024 + 22 * Kind::count + 4 + board::square_count * Kind::count;

    MoveList() {}  // NOLINT(*-member-init, *-equals-default): clearing the storage would cost more than filling it.

    void add(Move move) {
        assert(size_ < capacity);
        std::construct_at(&moves_[size_++], move);
    }

    /// Adds `make(square)` for each of the squares.
    template <class Make>
    void add_each(SquareSet squares, Make make) {
        assert(size_ + static_cast<std::size_t>(squares.size()) <= capacity);
        Move* next = &moves_[size_];
        for (const Square square : squares) std::construct_at(next++, make(square));
        size_ = static_cast<std::size_t>(next - begin());
    }

    void add(Square from, SquareSet targets) {
        add_each(targets, [from](Square to) { return Move(from, to); });
    }

    /// Drops the unwanted moves among those from index `first` on.
    template <class Predicate>
    void remove_if(std::size_t first, Predicate unwanted) {
        size_ = static_cast<std::size_t>(std::remove_if(&moves_[first], &moves_[size_], unwanted) - begin());
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Move move) const { return std::ranges::find(begin(), end(), move) != end(); }
    const Move& operator[](std::size_t index) const { return moves_[index]; }
    const Move* begin() const { return &moves_[0]; }
    const Move* end() const { return begin() + size_; }

private:
    std::size_t size_ = 0;
    union {
        Move moves_[capacity + 1];  // NOLINT(*-avoid-c-arrays): left unconstructed until used.
    };
};

}  // namespace chess
