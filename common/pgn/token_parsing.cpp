#include "common/pgn/token_parsing.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"

namespace chess::pgn {
namespace {

bool is_name_character(char c) {
    return text::is_lower(text::to_lower(c)) || (c >= '0' && c <= '9') || c == '_';
}

std::optional<Variant> variant_named(std::string name) {
    name = text::lowercase(name);
    std::erase_if(name, [](char c) { return !is_name_character(c); });
    for (const std::string_view known : {"", "standard", "normal", "chess", "classical", "fromposition"}) {
        if (name == known) return Variant::standard;
    }
    const bool is_random =
        name.ends_with("960") || name.starts_with("fischer") || name == "frc" || name.starts_with("freestyle");
    return is_random ? std::optional(Variant::chess960) : std::nullopt;
}

}  // namespace

std::optional<Tags::Pair> read_tag(std::string_view raw) {
    const std::size_t open = raw.find('"');
    const std::string name(text::trim(raw.substr(0, open)));
    if (open == std::string_view::npos || name.empty() || !std::ranges::all_of(name, is_name_character))
        return std::nullopt;
    std::string_view quoted = raw.substr(open + 1);
    quoted = quoted.substr(0, quoted.rfind('"'));
    std::string value;
    for (std::size_t i = 0; i < quoted.size(); ++i) {
        if (quoted[i] == '\\' && i + 1 < quoted.size() && (quoted[i + 1] == '"' || quoted[i + 1] == '\\')) ++i;
        value += quoted[i];
    }
    return Tags::Pair(name, plain_line(value));
}

Result<Position, std::string> start_of(const Tags& tags) {
    const auto variant = variant_named(tags.value_or("Variant", ""));
    if (!variant)
        return fmt::format("The variant {} is not one that this program plays.",
                           text::quoted(tags.value_or("Variant", "")));
    const std::string fen = tags.value_or("FEN", "");
    if (fen.empty()) return variant == Variant::standard ? standard_start() : chess960_start(518);
    const auto position = parse_fen(fen, *variant);
    if (position) return *position;
    // Many programs leave the Variant tag out of a Chess960 game.
    if (const auto shuffled = parse_fen(fen, Variant::chess960)) return *shuffled;
    return position.error().message;
}

std::optional<std::string_view> read_result(std::string_view word) {
    if (word == "*") return word;
    if (word == "1-0" || word == "1–0") return "1-0";
    if (word == "0-1" || word == "0–1") return "0-1";
    if (word == "1/2-1/2" || word == "½-½" || word == "½–½" || word == "1/2" || word == "0.5-0.5") return "1/2-1/2";
    return std::nullopt;
}

MoveWord split_move_word(std::string_view word) {
    if (word.starts_with('$')) {
        if (const auto number = text::to_integer<std::uint8_t>(word.substr(1)))
            return {.nag = static_cast<Nag>(*number)};
    }
    MoveWord parts;
    if (!word.starts_with('0')) parts.number = word.substr(0, word.find_first_not_of("0123456789"));
    word.remove_prefix(parts.number.size());
    word.remove_prefix(std::min(word.find_first_not_of('.'), word.size()));
    if (word == "e.p." || word == "ep" || word == "+" || word == "#") return parts;

    // A move ends in a letter, a digit or a check mark, and all that follows is a judgement.
    const bool may_have_sign = !word.empty() && (word.size() <= 2 || !is_name_character(word.back()));
    for (std::size_t cut = 0; may_have_sign && cut < word.size() && !parts.nag; ++cut) {
        parts.nag = cut == 0 || !is_name_character(word[cut]) ? nag_signed(word.substr(cut)) : std::nullopt;
        if (parts.nag) word = word.substr(0, cut);
    }
    parts.move = word;
    return parts;
}

Result<Step, std::string> read_step(const Position& position, std::string_view move) {
    if (const Step plain = read_plain_san(position, move)) return plain;
    if (move == "--" || move == "Z0" || move == "0000" || move == "@@@@") {
        if (in_check(position)) return std::string("A side in check cannot pass.");
        return Step();
    }
    const MoveResult typed = read_move(position, move);
    if (typed) return Step(*typed);
    if (typed.error().cause == IllegalMove::Cause::unreadable) return std::string("That is not a move.");
    return typed.error().message;
}

std::string plain_text(std::string_view raw) {
    std::string plain(raw);
    for (const auto& [odd, usual] :
         {std::pair<std::string_view, std::string_view>{"\u00A0", " "}, {"\uFEFF", " "}, {"…", "..."}}) {
        for (auto at = plain.find(odd); at != std::string::npos; at = plain.find(odd, at))
            plain.replace(at, odd.size(), usual);
    }
    return plain;
}

std::string plain_line(std::string_view raw) {
    std::string line;
    for (const std::string_view word : text::split(raw)) line.append(line.empty() ? "" : " ").append(word);
    return text::printable(line);
}

}  // namespace chess::pgn
