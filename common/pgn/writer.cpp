#include "common/pgn/writer.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/pgn/lexer.hpp"
#include "common/pgn/phrases.hpp"
#include "common/pgn/tag_parsing.hpp"
#include "common/pgn/variant_tags.hpp"

namespace chess::pgn {
namespace {

constexpr std::size_t longest_line = 79;

std::string tag_line(std::string_view name, std::string_view value) {
    std::string escaped;
    for (const char c : text::printable(value)) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return fmt::format("[{} \"{}\"]\n", name, escaped);
}

std::string termination_marker(const Record& record) {
    const std::string result = record.marker.empty() ? record.tags.value_or("Result", "*") : record.marker;
    return result == "1-0" || result == "0-1" || result == "1/2-1/2" ? result : "*";
}

/// Only a start that another program can tell from the variant's name goes without.
bool needs_fen(const Position& start) {
    const Variant& variant = start.variant();
    return variant.start_count() > 1 || variant.house_rules() != nullptr || to_fen(start) != to_fen(variant.start());
}

/// The seven required tags in their order, then the others by name.
std::string tag_section(const Record& record) {
    Tags tags = record.tags;
    const Position& start = record.moves.start();
    set_variant_tags(tags, start.variant());
    if (needs_fen(start) || (tags.find("FEN") && start_of(tags))) {
        tags.set("SetUp", "1");
        tags.set("FEN", to_fen(start));
    }

    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> roster{{{"Event", "?"},
                                                                                   {"Site", "?"},
                                                                                   {"Date", "????.??.??"},
                                                                                   {"Round", "?"},
                                                                                   {"White", "?"},
                                                                                   {"Black", "?"},
                                                                                   {"Result", "*"}}};
    std::string section;
    for (const auto& [name, unknown] : roster) section += tag_line(name, tags.value_or(name, unknown));
    std::vector<Tags::Pair> others = tags.pairs();
    std::ranges::sort(others);
    for (const Tags::Pair& tag : others) {
        const auto is_it = [&](const auto& required) {
            return text::lowercase(required.first) == text::lowercase(tag.first);
        };
        if (std::ranges::none_of(roster, is_it)) section += tag_line(tag.first, tag.second);
    }
    return section;
}

/// Up to the first space, which it removes too. A command such as "[%eval 0.3]" counts as one word, since other
/// programs look for it on one line.
std::string_view take_word(std::string_view& comment) {
    const std::size_t close =
        comment.starts_with("[%") ? comment.substr(0, Lexer::longest_tag).find_first_of("[]\n", 1) : comment.size();
    const std::string_view word =
        comment.substr(0, comment.find(' ', close < comment.size() && comment[close] == ']' ? close : 0));
    comment.remove_prefix(std::min(word.size() + 1, comment.size()));
    return word;
}

/// Lays out moves, comments and the result in lines of under 80 columns. A longer word has a line to itself.
class MovetextWriter {
public:
    MovetextWriter(const Record& record, const PieceLetters& letters) {
        const MoveTree& tree = record.moves;
        nags(tree[MoveTree::root]);
        for (const Phrase& phrase : phrases_of(tree, std::identity(), Marks::apart)) {
            if (phrase.kind == Phrase::Kind::comment) {
                comment(phrase.text);
            } else {
                word(letters.from_english(phrase.text));
            }
            if (phrase.kind == Phrase::Kind::move) nags(tree[phrase.node]);
        }
        word(termination_marker(record));
        if (!record.postscript.empty()) comment(record.postscript);
    }

    const std::string& str() const { return text_; }

private:
    enum class Within : std::uint8_t { moves, braces, rest_of_line };

    void nags(const MoveTree::Node& node) {
        for (const Nag nag : node.nags) word(fmt::format("${}", static_cast<int>(nag)));
    }

    void comment(std::string_view content) {
        constexpr std::size_t longest_kept_whole = 40;
        const auto has = [](std::string_view part, char c) { return part.find(c) != std::string_view::npos; };
        // The standard has no way to escape a closing brace, but a comment after a semicolon may hold one.
        const bool has_brace = has(content, '}');
        if (content.size() <= longest_kept_whole && !has_brace && !has(content, '\n'))
            return word(fmt::format("{{ {} }}", text::printable(content)));
        while (!content.empty()) {
            const std::string_view part = take_word(content);
            if (part.empty()) continue;
            if (has(part, '}') || (has_brace && !has(part, '\n') && !part.starts_with("[%"))) {
                after_semicolon(text::printable(part));
            } else {
                in_braces(part);
            }
        }
        end_comment();
    }

    void in_braces(std::string_view part) {
        // A reader joins comments that follow each other, and bounds each.
        if (within_ != Within::braces || text_.size() - comment_start_ + part.size() > Lexer::longest_comment / 2) {
            end_comment();
            word("{");
            within_ = Within::braces;
            comment_start_ = text_.size();
        }
        for (bool is_first = true; const std::string_view piece : text::split(part, "\n")) {
            if (!std::exchange(is_first, false)) break_line("\n\n");
            word(text::printable(piece));
        }
    }

    void after_semicolon(const std::string& part) {
        if (within_ == Within::rest_of_line && fits(part)) return word(part);
        end_comment();
        word("; " + part);
        within_ = Within::rest_of_line;
    }

    void end_comment() {
        if (within_ == Within::braces) word("}");
        if (within_ == Within::rest_of_line) break_line("\n");
        within_ = Within::moves;
    }

    bool fits(std::string_view token) const { return text_.size() - line_start_ + 1 + token.size() <= longest_line; }

    void break_line(std::string_view ending) {
        text_ += ending;
        line_start_ = text_.size();
    }

    void word(std::string_view token) {
        if (text_.size() > line_start_ && !fits(token)) break_line("\n");
        // A reader would take a line that starts with one of these for an escape, or for a tag.
        if (text_.size() > line_start_ || token.starts_with('%') || token.starts_with('[')) text_ += ' ';
        text_ += token;
    }

    std::string text_;
    std::size_t line_start_ = 0;
    std::size_t comment_start_ = 0;
    Within within_ = Within::moves;
};

}  // namespace

std::string write(const Record& record, const PieceLetters& letters) {
    const bool has_own_letters = record.moves.start().variant().house_rules() != nullptr;
    return tag_section(record) + '\n' + MovetextWriter(record, has_own_letters ? PieceLetters() : letters).str() +
           "\n\n";
}

std::string clock_command(Millis left) {
    using namespace std::chrono_literals;
    return fmt::format("[%clk {}:{:02}:{:02}]", left / 1h, left % 1h / 1min, left % 1min / 1s);
}

std::string time_control(Millis initial, Millis increment) {
    using Seconds = std::chrono::seconds;
    return fmt::format("{}+{}", std::chrono::round<Seconds>(initial).count(),
                       std::chrono::round<Seconds>(increment).count());
}

}  // namespace chess::pgn
