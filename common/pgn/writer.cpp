#include "common/pgn/writer.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/pgn/phrases.hpp"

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

std::string termination_marker(const Tags& tags) {
    const std::string result = tags.value_or("Result", "*");
    return result == "1-0" || result == "0-1" || result == "1/2-1/2" ? result : "*";
}

/// The seven required tags in their order, then the others by name.
std::string tag_section(const Record& record) {
    Tags tags = record.tags;
    const Position& start = record.moves.start();
    tags.set("Result", termination_marker(tags));
    if (start.variant() == Variant::chess960) tags.set("Variant", "Chess960");
    if (start.variant() != Variant::standard || tags.find("FEN") || to_fen(start) != to_fen(standard_start())) {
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

/// A command such as "[%eval 0.3]" counts as one word, since other programs look for it on one line.
std::vector<std::string_view> words_of(std::string_view comment) {
    std::vector<std::string_view> words;
    for (const std::string_view word : text::split(comment)) {
        if (!words.empty() && words.back().starts_with("[%") && !words.back().ends_with(']') && word.ends_with(']') &&
            words.back().end() + 1 == word.begin() && *words.back().end() == ' ') {
            words.back() = {words.back().begin(), word.end()};
        } else {
            words.push_back(word);
        }
    }
    return words;
}

/// Lays out moves, comments and the result in lines of under 80 columns.
class MovetextWriter {
public:
    MovetextWriter(const MoveTree& tree, std::string_view result) {
        // The standard has no way to escape a closing brace.
        const auto without_braces = [](std::string content) {
            std::ranges::replace(content, '}', ')');
            return content;
        };
        for (const Phrase& phrase : phrases_of(tree, without_braces)) {
            if (phrase.kind == Phrase::Kind::comment) {
                comment(phrase.text);
            } else {
                word(phrase.text);
            }
            if (phrase.kind != Phrase::Kind::move) continue;
            for (const Nag nag : tree[phrase.node].nags) word(fmt::format("${}", static_cast<int>(nag)));
        }
        word(result);
    }

    const std::string& str() const { return text_; }

private:
    void comment(const std::string& content) {
        constexpr std::size_t longest_kept_whole = 40;
        if (content.size() <= longest_kept_whole) return word(fmt::format("{{ {} }}", text::printable(content)));
        word("{");
        for (const std::string_view part : words_of(content)) {
            // At four bytes a character, a piece of this length still fits a line.
            const std::u32string characters = text::decode(text::printable(part));
            const std::size_t step = text::encode(characters).size() < longest_line ? longest_line : longest_line / 4;
            for (std::size_t at = 0; at < characters.size(); at += step)
                word(text::encode(characters.substr(at, step)));
        }
        word("}");
    }

    void word(std::string_view token) {
        if (text_.size() - line_start_ + 1 + token.size() > longest_line) {
            text_ += '\n';
            line_start_ = text_.size();
            // A reader would take such a line for an escape, or for a tag.
            if (token.starts_with('%') || token.starts_with('[')) text_ += ' ';
        } else if (!text_.empty()) {
            text_ += ' ';
        }
        text_ += token;
    }

    std::string text_;
    std::size_t line_start_ = 0;
};

}  // namespace

std::string write(const Record& record) {
    return tag_section(record) + '\n' + MovetextWriter(record.moves, termination_marker(record.tags)).str() + "\n\n";
}

std::string clock_command(Millis left) {
    using namespace std::chrono_literals;
    return fmt::format("[%clk {}:{:02}:{:02}]", left / 1h, left % 1h / 1min, left % 1min / 1s);
}

std::string time_control(Millis initial, Millis increment) {
    using Seconds = std::chrono::duration<double>;
    return fmt::format("{}+{}", Seconds(initial).count(), Seconds(increment).count());
}

}  // namespace chess::pgn
