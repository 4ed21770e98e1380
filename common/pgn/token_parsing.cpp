#include "common/pgn/token_parsing.hpp"

#include <cstring>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"

namespace chess::pgn {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr auto dashes = std::to_array<std::string_view>({"-", "–", "—", "−", "‐", "‑", ":"});
constexpr auto halves = std::to_array<std::string_view>({"1/2", "½", "1⁄2", "0.5", "0,5"});
constexpr auto null_moves = std::to_array<std::string_view>(
    {"--", "z0", "0000", "@@@@", "<>", "null", "pass", "–", "—", "––", "——", "−−", "---", "----"});

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

bool is_among(const auto& words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

/// Whether the word is those two with a dash between them, and any spaces.
bool is_score(std::string_view word, char white, char black) {
    return word.size() > 2 && word.front() == white && word.back() == black &&
           is_dash(text::trim(word.substr(1, word.size() - 2)));
}

/// Empty unless the whole text is signs, with perhaps a check mark among them.
std::vector<Nag> read_signs(std::string_view signs) {
    std::vector<Nag> nags;
    while (!signs.empty()) {
        // The N of "e8=N" is no novelty.
        const bool takes_letter = nags.empty() || judges_the_move(nags.back());
        if (const auto sign = leading_sign(signs); sign && (takes_letter || !is_alphanumeric(signs.front()))) {
            nags.push_back(sign->nag);
            signs.remove_prefix(sign->text.size());
        } else if (!nags.empty() && (signs.front() == '+' || signs.front() == '#')) {
            signs.remove_prefix(1);
        } else {
            return {};
        }
    }
    return nags;
}

/// Where the move number starts whose dot is at that place, or 0. A move's own last digit is not part of it.
std::size_t number_before(std::string_view word, std::size_t dot) {
    std::size_t start = dot;
    while (start > 0 && is_digit(word[start - 1])) --start;
    if (start == 0 || word[start - 1] == '$') return 0;
    if (const char before = text::to_lower(word[start - 1]); word[start] == '0' || (before >= 'a' && before <= 'h')) {
        const bool is_a_bishop = word[start - 1] == 'B' && start > 1 && word[start - 2] == '=';
        if (!is_a_bishop) ++start;
    }
    return start < dot ? start : 0;
}

/// The languages in whose letters the move is legal, one for each set of letters.
std::vector<std::string> languages_that_read(const Position& position, std::string_view move) {
    std::vector<std::string> codes;
    // A mistake with an English letter is more likely than a language that gives the letter to another piece.
    const std::string_view bare = move.substr(0, move.find_last_not_of("+#") + 1);
    const auto is_foreign = [](char c) {
        return !is_ascii(c) || (text::is_upper(c) && std::strchr("KQRBNO", c) == nullptr);
    };
    if (bare.size() < 3 || (!is_foreign(bare.front()) && !is_foreign(bare.back()))) return codes;
    std::vector<PieceLetters> tried;
    for (const std::string& code : PieceLetters::languages()) {
        const PieceLetters letters = PieceLetters::parse(code).value_or(PieceLetters());
        if (std::ranges::count(tried, letters) > 0) continue;
        tried.push_back(letters);
        const std::string english = letters.to_english(move);
        if (english == move) continue;
        // In a move that is all capitals, a first letter is more likely a pawn's file.
        if (std::ranges::any_of(english, text::is_lower) && read_move(position, english)) codes.push_back(code);
    }
    return codes;
}

Result<Step, BadStep> read_english_step(const Position& position, std::string_view move) {
    if (is_among(null_moves, text::lowercase(move))) {
        if (in_check(position)) return BadStep{"A side in check cannot pass."};
        return Step();
    }
    const MoveResult typed = read_move(position, move);
    if (typed) return Step(*typed);
    if (typed.error().cause == IllegalMove::Cause::unreadable) return BadStep{"That is not a move."};
    return BadStep{typed.error().message};
}

}  // namespace

bool is_dash(std::string_view word) {
    return is_among(dashes, word);
}

std::optional<std::string_view> read_result(std::string_view word) {
    if (word == "*") return word;
    if (is_score(word, '=', '=')) return "1/2-1/2";
    if (word.ends_with('.') || word.ends_with(',')) word.remove_suffix(1);
    if (word.size() < 2 || (word.front() > '1' && is_ascii(word.front()))) return std::nullopt;
    if (is_score(word, '1', '0')) return "1-0";
    if (is_score(word, '0', '1')) return "0-1";
    for (const std::string_view half : halves) {
        if (word == half || (word.size() > 2 * half.size() && word.starts_with(half) && word.ends_with(half) &&
                             is_dash(word.substr(half.size(), word.size() - 2 * half.size()))))
            return "1/2-1/2";
    }
    return std::nullopt;
}

bool is_nought_nought(std::string_view word) {
    return is_score(word, '0', '0');
}

bool is_double_forfeit(std::string_view result) {
    return is_nought_nought(result) || result == "-:-";
}

bool is_forfeit(std::string_view result) {
    return is_double_forfeit(result) || result == "+:-" || result == "-:+";
}

std::string usual_result(const std::string& value) {
    std::string word = text::lowercase(plain_text(value));
    std::erase(word, ' ');
    if (word == "=" || word == "draw" || word == "remis") return "1/2-1/2";
    return std::string(read_result(word).value_or(value));
}

std::size_t seam_in(std::string_view word) {
    // Nearly every word is a number, a move or the two, with none of these characters after the number.
    std::size_t start = 0;
    while (start < word.size() && is_digit(word[start])) ++start;
    while (start < word.size() && word[start] == '.') ++start;
    const auto may_join = [](char c) { return (c >= '-' && c <= '/') || c == ':' || !is_ascii(c); };
    if (std::ranges::none_of(word.substr(start), may_join)) return 0;

    if (const auto sign = leading_sign(word); sign && !is_ascii(word.front()) && read_signs(word).empty())
        return sign->text.size();
    for (std::size_t at = 1; at < word.size(); ++at) {
        if (read_result(word.substr(at))) return at;
        const bool follows_a_move = at > start && std::strchr("12345678+#", word[at - 1]) != nullptr;
        if (follows_a_move && is_nought_nought(word.substr(at))) return at;
    }
    for (std::size_t dot = word.find('.', start); dot != npos; dot = word.find('.', dot + 1)) {
        if (const std::size_t number = number_before(word, dot); number > start) return number;
    }
    return 0;
}

MoveWord split_move_word(std::string_view word) {
    MoveWord parts;
    if (word.starts_with('$')) {
        const std::size_t end = std::min(word.find_first_not_of("0123456789", 1), word.size());
        const auto number = text::to_integer<std::uint8_t>(word.substr(1, end - 1));
        parts.nags = read_signs(word.substr(end));
        if (!number || (end < word.size() && parts.nags.empty())) return {.move = word};
        parts.nags.insert(parts.nags.begin(), static_cast<Nag>(*number));
        return parts;
    }
    if (!word.starts_with('0')) parts.number = {word.begin(), std::ranges::find_if_not(word, is_digit)};
    word.remove_prefix(parts.number.size());
    while (word.starts_with('.')) word.remove_prefix(1);

    // A move ends in a letter, a digit or a check mark, and all that follows is a judgement.
    for (std::size_t cut = 0; !word.empty() && !is_digit(word.back()) && cut < word.size(); ++cut) {
        const bool is_novelty = cut > 1 && word[cut] == 'N' && std::strchr("234567+", word[cut - 1]) != nullptr;
        if (cut == 0 || is_novelty || !is_alphanumeric(word[cut])) parts.nags = read_signs(word.substr(cut));
        if (!parts.nags.empty()) word = word.substr(0, cut);
    }
    if (word != "e.p." && word != "ep" && word != "+" && word != "#") parts.move = word;
    return parts;
}

Result<Step, BadStep> read_step(const Position& position, std::string_view move, const PieceLetters& letters) {
    // A house piece's letter may be any language's for another piece, so such games are always in English.
    const bool has_own_letters = position.variant().house_rules() != nullptr;
    if (letters.is_named() && !has_own_letters) {
        const std::string english = letters.to_english(move);
        if (const Step plain = read_plain_san(position, english)) return plain;
        return read_english_step(position, is_among(null_moves, text::lowercase(move)) ? move : english);
    }
    if (const Step plain = read_plain_san(position, move)) return plain;
    if (has_own_letters) return read_english_step(position, move);
    const std::vector<std::string> codes = languages_that_read(position, move);
    auto step = read_english_step(position, move);
    if (codes.empty()) return step;
    return BadStep{fmt::format("That looks like another language's piece letter. Give --piece-letters {}{}.",
                               fmt::join(codes, " or "), step ? ", or en if it is a pawn's move" : ""),
                   true};
}

std::string plain_text(std::string_view raw) {
    std::string plain(raw);
    if (std::ranges::all_of(raw, is_ascii)) return plain;
    for (const auto& [odd, usual] : {std::pair<std::string_view, std::string_view>{"\u00A0", " "},
                                     {"\u2009", " "},
                                     {"\u202F", " "},
                                     {"\uFEFF", " "},
                                     {"\uFE0F", ""},
                                     {"…", "..."},
                                     {"\u0430", "a"},
                                     {"\u0441", "c"},
                                     {"\u0435", "e"},
                                     {"\u0445", "x"}}) {
        for (auto at = plain.find(odd); at != npos; at = plain.find(odd, at)) plain.replace(at, odd.size(), usual);
    }
    return plain;
}

std::string plain_line(std::string_view raw) {
    std::string line(text::trim(raw));
    std::ranges::replace_if(line, [](char c) { return c == '\t' || c == '\r' || c == '\n'; }, ' ');
    const auto are_spaces = [](char one, char next) { return one == ' ' && next == ' '; };
    line.erase(std::ranges::unique(line, are_spaces).begin(), line.end());
    return text::printable(line);
}

void append_comment(std::string& comment, std::string_view raw) {
    std::string_view gap = " ";
    for (raw = text::trim(raw); !raw.empty(); gap = "\n\n") {
        std::size_t end = raw.find('\n');
        while (end != npos && raw[raw.find_first_not_of(" \t", end + 1)] != '\n') end = raw.find('\n', end + 1);
        comment.append(comment.empty() ? "" : gap).append(plain_line(raw.substr(0, end)));
        raw = end == npos ? "" : text::trim(raw.substr(end));
    }
}

}  // namespace chess::pgn
