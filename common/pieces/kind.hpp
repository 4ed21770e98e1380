#pragma once

#include <cstddef>
#include <optional>

namespace chess {

/// Names a kind of piece by its letter, whatever the colour.
class Kind {
public:
    static constexpr std::size_t count = 26;

    /// The letter must be a capital.
    constexpr explicit Kind(char letter) : letter_(letter) {}

    /// Takes a letter of either case.
    static constexpr std::optional<Kind> parse(char letter) {
        if (letter >= 'A' && letter <= 'Z') return Kind(letter);
        if (letter >= 'a' && letter <= 'z') return Kind(static_cast<char>(letter - 'a' + 'A'));
        return std::nullopt;
    }

    constexpr char letter() const { return letter_; }
    constexpr char small_letter() const { return static_cast<char>(letter_ - 'A' + 'a'); }
    constexpr std::size_t index() const { return static_cast<std::size_t>(letter_ - 'A'); }

    friend constexpr bool operator==(Kind, Kind) = default;

private:
    char letter_;
};

}  // namespace chess
