#include "common/base/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace chess::text {
namespace {

constexpr char32_t replacement = U'\uFFFD';

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// A compatibility form, composed or decomposed as the library's options say.
std::string mapped(std::string_view utf8, int form) {
    const std::string valid = printable(utf8);
    const auto options = static_cast<utf8proc_option_t>(  // NOLINT(*EnumCastOutOfRange): a set of flags.
        UTF8PROC_STABLE | UTF8PROC_COMPAT | form);
    utf8proc_uint8_t* result = nullptr;
    const auto length = utf8proc_map(bytes_of(valid), std::ssize(valid), &result, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
    return length < 0 ? valid : std::string(result, result + length);
}

bool steers_direction(char32_t c) {
    return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string lowercase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), to_lower);
    return result;
}

std::string capitalized(std::string_view text) {
    std::string result(text);
    if (!result.empty()) result.front() = to_upper(result.front());
    return result;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::size_t valid_length(std::string_view bytes) {
    // Every byte of a file comes through here, and nearly all are ASCII.
    const char* const end = bytes.data() + bytes.size();
    for (const char* at = bytes.data();;) {
        at = std::find_if(at, end, [](unsigned char byte) { return byte >= 0x80; });
        utf8proc_int32_t character = 0;
        const auto length = at == end ? 0 : utf8proc_iterate(bytes_of({at, end}), end - at, &character);
        if (length <= 0) return static_cast<std::size_t>(at - bytes.data());
        at += length;
    }
}

std::u32string decode(std::string_view utf8) {
    std::u32string characters;
    while (!utf8.empty()) {
        utf8proc_int32_t character = 0;
        const auto length = utf8proc_iterate(bytes_of(utf8), std::ssize(utf8), &character);
        characters += length > 0 ? static_cast<char32_t>(character) : replacement;
        utf8.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return characters;
}

std::string encode(std::u32string_view characters) {
    std::string utf8;
    for (const char32_t character : characters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
        utf8.append(bytes.begin(), bytes.begin() + length);
    }
    return utf8;
}

bool is_printable(char32_t character) {
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
        case UTF8PROC_CATEGORY_CC:
        case UTF8PROC_CATEGORY_CS:
        case UTF8PROC_CATEGORY_ZL:
        case UTF8PROC_CATEGORY_ZP: return false;
        default: return !steers_direction(character);
    }
}

std::string printable(std::string_view utf8) {
    if (std::ranges::all_of(utf8, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(utf8);
    auto characters = decode(utf8);
    std::ranges::replace_if(characters, [](char32_t c) { return !is_printable(c); }, replacement);
    return encode(characters);
}

std::string quoted(std::string_view utf8) {
    constexpr std::size_t longest = 40;
    const auto characters = decode(utf8);
    return '"' + printable(encode(characters.substr(0, longest))) + (characters.size() > longest ? "...\"" : "\"");
}

std::string for_shell(std::string_view utf8) {
    const auto is_safe = [](char c) {
        return is_lower(to_lower(c)) || std::string_view("0123456789._:-").find(c) != std::string_view::npos;
    };
    if (!utf8.empty() && std::ranges::all_of(utf8, is_safe)) return std::string(utf8);
    std::string word = "'";
    for (const char c : printable(utf8)) word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    return word + "'";
}

int width(char32_t character) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

int width(std::string_view utf8) {
    int total = 0;
    for (const char32_t character : decode(utf8)) total += width(character);
    return total;
}

std::string folded(std::string_view utf8) {
    return mapped(utf8, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string normalized(std::string_view utf8) {
    return mapped(utf8, UTF8PROC_COMPOSE);
}

std::string unaccented(std::string_view utf8) {
    // Only the accents of European scripts. In others, a mark may be a vowel.
    std::u32string characters = decode(mapped(utf8, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
    std::erase_if(characters, [](char32_t c) { return c >= 0x300 && c <= 0x36F; });
    return encode(characters);
}

bool is_letter_or_digit(char32_t character) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND && category != UTF8PROC_CATEGORY_ME;
}

std::string_view without_byte_order_mark(std::string_view utf8) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return utf8.substr(utf8.starts_with(mark) ? mark.size() : 0);
}

std::string as_key(std::string_view name) {
    std::string key = lowercase(name);
    std::ranges::replace(key, '_', '-');
    return key;
}

}  // namespace chess::text
