#include "common/pgn/tag_parsing.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/notation/fen.hpp"
#include "common/pgn/token_parsing.hpp"
#include "common/pgn/variant_tags.hpp"

namespace chess::pgn {
namespace {

constexpr auto quotation_marks = std::to_array<std::string_view>(
    {"\"", "“", "”", "„", "«", "»", "‘", "’", "‚", "‟", "‹", "›", "″", "＂", "「", "」", "'"});

bool is_in_tag_name(char c) {
    return is_alphanumeric(c) || std::string_view("_+#=:-./").find(c) != std::string_view::npos;
}

std::string usual_tag_name(std::string_view name) {
    const std::string_view bare = name.substr(0, name.find_last_not_of(":=") + 1);
    for (const std::string_view known :
         {"Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"}) {
        if (std::ranges::equal(bare, known, {}, text::to_lower, text::to_lower)) return std::string(known);
    }
    return std::string(name);
}

std::string_view without_closing_mark(std::string_view value) {
    // The lexer leaves the bracket in if it was waiting for a straight quote.
    const std::string_view bare = text::trim(value.substr(0, value.size() - (value.ends_with(']') ? 1 : 0)));
    for (const std::string_view mark : quotation_marks) {
        if (bare.ends_with(mark)) return bare.substr(0, bare.size() - mark.size());
    }
    return bare;
}

std::string unescaped(std::string_view quoted) {
    if (quoted.find('\\') == std::string_view::npos) return plain_line(quoted);
    std::string value;
    for (std::size_t i = 0; i < quoted.size(); ++i) {
        if (quoted[i] == '\\' && i + 1 < quoted.size() && (quoted[i + 1] == '"' || quoted[i + 1] == '\\')) ++i;
        value += quoted[i];
    }
    return plain_line(value);
}

/// For the fields of a FEN that is valid in Chess960 alone.
bool is_plainly_chess960(const std::vector<std::string_view>& fields) {
    const auto ranks = text::split(fields[0], "/");
    const bool is_a_start =
        ranks.front().size() == board::side_length && ranks.front() == text::lowercase(ranks.back());
    return is_a_start || fields[2].find_first_not_of("KQkq") != std::string_view::npos;
}

Result<Position, FenError> parse_with_possible_rights(std::vector<std::string_view> fields, const Variant& variant) {
    const std::string_view claimed = fields[2];
    const auto parse_with = [&](const std::string& rights) {
        fields[2] = rights.empty() ? std::string_view("-") : std::string_view(rights);
        return parse_fen(fmt::format("{}", fmt::join(fields, " ")), variant);
    };
    std::string kept;
    for (const char right : claimed) {
        if (parse_with(kept + right)) kept += right;
    }
    return parse_with(kept);
}

}  // namespace

std::optional<ParsedTag> read_tag(std::string_view raw) {
    raw = text::trim(raw);
    const std::string_view given(raw.begin(), std::ranges::find_if_not(raw, is_in_tag_name));
    const std::string name = usual_tag_name(given);
    std::string_view rest = text::trim(raw.substr(given.size()));
    while (rest.starts_with("\u00A0")) rest = text::trim(rest.substr(2));
    if (name.empty() || rest.empty()) return std::nullopt;
    if (const std::size_t close = rest.rfind('"'); rest.starts_with('"') && close > 0)
        return ParsedTag{name, unescaped(rest.substr(1, close - 1))};
    for (const std::string_view mark : quotation_marks) {
        if (rest.starts_with(mark)) return ParsedTag{name, unescaped(without_closing_mark(rest.substr(mark.size())))};
    }
    const bool may_be_a_tag = text::is_upper(given.front()) || name == "FEN";
    if (!may_be_a_tag || rest.find('"') != std::string_view::npos) return std::nullopt;
    return ParsedTag{name, plain_line(rest), false};
}

bool ends_inside_typographic_quotes(std::string_view raw) {
    raw = text::trim(raw);
    const std::string_view value = text::trim({std::ranges::find_if_not(raw, is_in_tag_name), raw.end()});
    const auto opens = [value](std::string_view mark) { return mark.size() > 1 && value.starts_with(mark); };
    const auto closes = [value](std::string_view mark) { return value.size() > mark.size() && value.ends_with(mark); };
    return std::ranges::any_of(quotation_marks, opens) && std::ranges::none_of(quotation_marks, closes);
}

Result<Position, std::string> start_of(const Tags& tags) {
    const auto named = variant_of(tags);
    if (!named) return named.error();
    const Variant& variant = **named;
    const std::string fen = plain_text(tags.value_or("FEN", ""));
    if (fen.empty()) return variant.start();
    const auto position = parse_fen(fen, variant);
    if (position) return *position;

    const auto fields = text::split(fen);
    // Many programs leave the Variant tag out of a Chess960 game.
    const auto shuffled = parse_fen(fen, Variant::chess960);
    if (variant == Variant::standard && shuffled && is_plainly_chess960(fields)) return *shuffled;
    if (fields.size() < 3 || fields[2].size() > 4 ||
        fields[2].find_first_not_of("KQkqABCDEFGHabcdefgh") != std::string_view::npos)
        return position.error().message;
    const auto mended = parse_with_possible_rights(fields, variant);
    if (!mended) return mended.error().message;
    return *mended;
}

}  // namespace chess::pgn
