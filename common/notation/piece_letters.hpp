#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chess {

/// What a language writes for king, queen, rook, bishop and knight. By default none is named, and moves stay as they
/// are.
class PieceLetters {
public:
    /// Takes a language's code, such as "de", or the five capitals themselves, such as "KDTLS".
    static std::optional<PieceLetters> parse(std::string_view name);

    /// The codes that `parse` knows. Of those that share their letters, the most widely written comes first.
    static std::vector<std::string> languages();

    bool is_named() const { return !letters_.front().empty(); }

    /// A letter that the language does not have is left alone.
    std::string to_english(std::string_view move) const;
    std::string from_english(std::string_view san) const;

    friend bool operator==(const PieceLetters&, const PieceLetters&) = default;

private:
    std::array<std::string, 5> letters_;
};

}  // namespace chess
