#include "common/pgn/lexer.hpp"

#include <algorithm>
#include <utility>

#include "common/base/text.hpp"
#include "common/pgn/tag_parsing.hpp"

namespace chess::pgn {
namespace {

bool is_blank(char c) {
    return static_cast<unsigned char>(c) <= ' ' || c == ',' || c == ']' || c == '}';
}

bool ends_word(char c) {
    return is_blank(c) || c == '{' || c == '(' || c == ')' || c == '[' || c == ';' || c == '$' || c == '*';
}

/// Whether a comma after this would be the decimal one of "0,5-0,5".
bool awaits_decimals(std::string_view word) {
    return word == "0" || (word.starts_with("0,5") && word.ends_with('0'));
}

/// Inside any token, such a character is kept and decides nothing.
bool is_ordinary(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '-' && c <= ':');
}

}  // namespace

void Lexer::feed(std::string_view bytes) {
    while (!bytes.empty()) {
        // Most of a file is runs of letters and digits, which are taken at once.
        if (state_ != State::between && state_ != State::skipping && is_ordinary(bytes.front())) {
            const auto run = static_cast<std::size_t>(
                std::ranges::find_if_not(bytes.substr(0, longest_word), is_ordinary) - bytes.begin());
            if (text_.size() + run <= (state_ == State::comment ? longest_comment : longest_word)) {
                text_.append(bytes.substr(0, run));
                offset_ += static_cast<std::int64_t>(run);
                escaped_ = after_return_ = false;
                bytes.remove_prefix(run);
                continue;
            }
        }
        const char c = bytes.front();
        bytes.remove_prefix(1);
        const bool is_second_half = std::exchange(after_return_, c == '\r') && c == '\n';
        if (!is_second_half) take(c == '\r' ? '\n' : c);
        ++offset_;
    }
}

void Lexer::finish() {
    take('\n');
    if (state_ == State::comment) emit(Token::Kind::unclosed_comment);
}

void Lexer::take(char c) {
    if (state_ == State::word && ends_word(c) && (c != ',' || !awaits_decimals(text_))) emit(Token::Kind::word);
    switch (state_) {
        case State::between: take_between(c); break;
        case State::word: keep(c, longest_word); break;
        case State::tag: take_in_tag(c); break;
        case State::comment: take_in_comment(c); break;
        case State::line_comment: take_in_line_comment(c); break;
        case State::skipping: break;
    }
    if (c != '\n') return;
    ++line_;
    at_line_start_ = true;
    if (state_ == State::skipping) state_ = State::between;
}

void Lexer::take_between(char c) {
    if (is_blank(c)) return;
    switch (c) {
        case '[': return begin(State::tag);
        case '{': return begin(State::comment);
        case ';': return begin(State::line_comment);
        case '(':
        case ')': begin(State::between); return emit(c == '(' ? Token::Kind::open : Token::Kind::close);
        default: break;
    }
    begin(State::word);
    text_ += c;
    if (c == '%' && token_.starts_line) emit(Token::Kind::escape);
}

void Lexer::take_in_tag(char c) {
    // People leave quotes inside a value unescaped, so only one that a bracket follows ends it.
    const bool escaped = std::exchange(escaped_, c == '\\' && !escaped_);
    if (c == '"' && !escaped) ++quotes_;
    const auto value_is_closed = [this] {
        const std::string_view so_far = text::trim(text_);
        return quotes_ >= 2 && so_far.ends_with('"') && (quotes_ % 2 == 0 || !so_far.ends_with("\\\""));
    };
    const auto awaits_value = [this] { return quotes_ == 0 && !token_.was_cut && text::split(text_).size() <= 1; };
    if ((c == ']' && (quotes_ == 0 ? !ends_inside_typographic_quotes(text_) : value_is_closed())) ||
        (c == '\n' && !awaits_value()))
        return emit(Token::Kind::tag);
    keep(c, longest_tag);
}

void Lexer::take_in_comment(char c) {
    if (c == '}') return emit(Token::Kind::comment);
    // A lost brace must not take the next game with it. The last bytes of a long comment are kept for seeing that.
    constexpr std::string_view next_game = "\n[Event \"";
    if (text_.size() == longest_comment) {
        text_.erase(longest_comment - next_game.size() - 1, 1);
        token_.was_cut = true;
    }
    text_ += c;
    if (c != '"' || !text_.ends_with(next_game)) return;
    text_.resize(text_.size() - next_game.size());
    emit(Token::Kind::unclosed_comment);
    begin(State::tag);
    token_.offset -= std::ssize(next_game) - 2;
    text_ = next_game.substr(2);
    quotes_ = 1;
}

void Lexer::take_in_line_comment(char c) {
    if (c == '\n') return emit(Token::Kind::comment);
    keep(c, longest_comment);
}

void Lexer::begin(State state) {
    state_ = state;
    token_ = {.line = line_, .offset = offset_, .starts_line = std::exchange(at_line_start_, false)};
    text_.clear();
    quotes_ = 0;
    escaped_ = false;
}

void Lexer::keep(char c, std::size_t most) {
    if (text_.size() < most) {
        text_ += c;
    } else {
        token_.was_cut = true;
    }
}

void Lexer::emit(Token::Kind kind) {
    token_.kind = kind;
    token_.text = text_;
    token_.end = offset_ + (state_ == State::comment ? 1 : 0);
    state_ = listener_.on_token(token_) ? State::between : State::skipping;
}

}  // namespace chess::pgn
