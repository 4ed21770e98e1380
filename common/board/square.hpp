#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

/// An eight-by-eight board with tokens on it. This layer knows no game.
namespace board {

inline constexpr int side_length = 8;
inline constexpr int square_count = side_length * side_length;

/// A displacement: towards the h-file and towards the eighth rank.
struct Step {
    int files = 0;
    int ranks = 0;

    friend constexpr auto operator<=>(const Step&, const Step&) = default;
};

/// One of the 64 squares.
class Square {
public:
    constexpr Square() = default;

    /// Both count from 0, and must be on the board.
    constexpr Square(int file, int rank) : index_(static_cast<std::uint8_t>(rank * side_length + file)) {}

    /// 0 is a1, 7 is h1, 63 is h8.
    static constexpr Square at_index(int index) { return {index, 0}; }

    /// Reads a name such as "e4".
    static constexpr std::optional<Square> parse(std::string_view name) {
        if (name.size() != 2) return std::nullopt;
        return Square().shifted({.files = name[0] - 'a', .ranks = name[1] - '1'});
    }

    constexpr std::size_t index() const { return index_; }
    constexpr int file() const { return index_ % side_length; }
    constexpr int rank() const { return index_ / side_length; }
    constexpr char file_letter() const { return static_cast<char>('a' + file()); }
    constexpr char rank_digit() const { return static_cast<char>('1' + rank()); }
    constexpr bool is_light() const { return (file() + rank()) % 2 == 1; }
    std::string name() const { return {file_letter(), rank_digit()}; }

    /// Nothing, if the step leaves the board.
    constexpr std::optional<Square> shifted(Step step) const {
        const int new_file = file() + step.files;
        const int new_rank = rank() + step.ranks;
        if (new_file < 0 || new_file >= side_length || new_rank < 0 || new_rank >= side_length) return std::nullopt;
        return Square(new_file, new_rank);
    }

    friend constexpr auto operator<=>(const Square&, const Square&) = default;

private:
    std::uint8_t index_ = 0;
};

std::ostream& operator<<(std::ostream& out, Square square);

inline namespace literals {

/// `"e4"_sq`. A name that is not a square does not compile.
consteval Square operator""_sq(const char* name, std::size_t length) {
    return Square::parse({name, length}).value();  // NOLINT(bugprone-unchecked-optional-access): that is the error.
}

}  // namespace literals
}  // namespace board
