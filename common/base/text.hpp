#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Text as users supply it: UTF-8 that may be broken, wide, or hostile to a terminal.
namespace chess::text {

constexpr char to_upper(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_upper(char c) {
    return to_lower(c) != c;
}
constexpr bool is_lower(char c) {
    return to_upper(c) != c;
}

/// These two change ASCII letters only.
std::string lowercase(std::string_view text);
std::string capitalized(std::string_view text);

std::string_view trim(std::string_view text);

/// The non-empty runs between separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");

/// The whole text as a number, or nothing.
template <class Integer>
std::optional<Integer> to_integer(std::string_view text) {
    Integer value{};
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    const auto [stop, error] = std::from_chars(begin, end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

/// How many bytes from the start are UTF-8.
std::size_t valid_length(std::string_view bytes);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string decode(std::string_view utf8);
std::string encode(std::u32string_view characters);

/// False for control characters, line breaks and direction overrides.
bool is_printable(char32_t character);

/// The text with U+FFFD for whatever could steer a terminal or forge a log line.
std::string printable(std::string_view utf8);

/// Printable, in quotes, and cut short if long: for naming a user's input in a message.
std::string quoted(std::string_view utf8);

/// Printable, and one word to a shell: for a command that a user will paste.
std::string for_shell(std::string_view utf8);

/// The terminal cells that it takes: none for a combining mark, two for a wide character.
int width(char32_t character);
int width(std::string_view utf8);

/// A form that is equal for texts that differ only in case, composition or invisible characters.
std::string folded(std::string_view utf8);

/// One spelling of each character, however a keyboard composed it: Unicode's form NFKC.
std::string normalized(std::string_view utf8);

/// Like `folded`, and without accents.
std::string unaccented(std::string_view utf8);

/// In any script. A mark counts as part of its letter.
bool is_letter_or_digit(char32_t character);

std::string_view without_byte_order_mark(std::string_view utf8);

/// The name of an option or a setting in its one form: small letters, and hyphens for underscores.
std::string as_key(std::string_view name);

}  // namespace chess::text
