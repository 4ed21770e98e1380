#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iosfwd>

#include "common/board/square.hpp"

namespace board {

/// Any set of squares, in one 64-bit word.
class SquareSet {
public:
    /// Visits the squares from a1 to h8.
    class Iterator {
    public:
        using value_type = Square;
        using difference_type = std::ptrdiff_t;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint64_t bits) : bits_(bits) {}
        constexpr Square operator*() const { return Square::at_index(std::countr_zero(bits_)); }
        constexpr Iterator& operator++() {
            bits_ &= bits_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint64_t bits_ = 0;
    };

    constexpr SquareSet() = default;
    constexpr explicit SquareSet(std::uint64_t bits) : bits_(bits) {}
    // NOLINTNEXTLINE(google-explicit-constructor): a square is a set of one.
    constexpr SquareSet(Square square) : bits_(std::uint64_t{1} << square.index()) {}

    static constexpr SquareSet all() { return ~SquareSet(); }
    static constexpr SquareSet light() { return SquareSet(0x55AA'55AA'55AA'55AAULL); }
    static constexpr SquareSet file(int file) { return SquareSet(0x0101'0101'0101'0101ULL << file); }
    static constexpr SquareSet rank(int rank) { return SquareSet(0xFFULL << (rank * side_length)); }

    /// Two squares of one rank and those between them.
    static constexpr SquareSet span(Square a, Square b) {
        const std::uint64_t low = SquareSet(a < b ? a : b).bits_;
        const std::uint64_t high = SquareSet(a < b ? b : a).bits_;
        return SquareSet((high - low) | high);
    }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr bool has_several() const { return (bits_ & (bits_ - 1)) != 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool contains(Square square) const { return intersects(square); }
    constexpr bool intersects(SquareSet other) const { return (bits_ & other.bits_) != 0; }

    /// The set must not be empty.
    constexpr Square first() const { return *begin(); }
    constexpr Square last() const { return Square::at_index((square_count - 1) ^ std::countl_zero(bits_)); }

    /// All squares from a1 to the first of these, and from the last of these to h8. An empty set gives the whole board.
    constexpr SquareSet up_to_first() const { return SquareSet(bits_ ^ (bits_ - 1)); }
    constexpr SquareSet from_last() const { return SquareSet(all().bits_ << SquareSet(bits_ | 1).last().index()); }

    /// Every square moved by a step of at most one file. What leaves the board is dropped.
    constexpr SquareSet shifted(Step step) const {
        SquareSet kept = *this;
        if (step.files != 0) kept -= file(step.files > 0 ? side_length - 1 : 0);
        const int distance = step.ranks * side_length + step.files;
        return SquareSet(distance >= 0 ? kept.bits_ << distance : kept.bits_ >> -distance);
    }

    constexpr Iterator begin() const { return Iterator(bits_); }
    static constexpr Iterator end() { return {}; }

    constexpr SquareSet operator~() const { return SquareSet(~bits_); }
    friend constexpr SquareSet operator|(SquareSet a, SquareSet b) { return SquareSet(a.bits_ | b.bits_); }
    friend constexpr SquareSet operator&(SquareSet a, SquareSet b) { return SquareSet(a.bits_ & b.bits_); }
    friend constexpr SquareSet operator-(SquareSet a, SquareSet b) { return a & ~b; }
    constexpr SquareSet& operator|=(SquareSet other) { return *this = *this | other; }
    constexpr SquareSet& operator&=(SquareSet other) { return *this = *this & other; }
    constexpr SquareSet& operator-=(SquareSet other) { return *this = *this - other; }
    friend constexpr bool operator==(SquareSet, SquareSet) = default;

private:
    std::uint64_t bits_ = 0;
};

std::ostream& operator<<(std::ostream& out, SquareSet squares);

/// One value for each square.
template <class Value>
class BySquare {
public:
    constexpr Value& operator[](Square square) { return values_[square.index()]; }
    constexpr const Value& operator[](Square square) const { return values_[square.index()]; }
    friend bool operator==(const BySquare&, const BySquare&) = default;

private:
    std::array<Value, square_count> values_{};
};

}  // namespace board
