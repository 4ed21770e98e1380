#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace chess::pgn {

/// Its text is valid only during the call that delivers it.
struct Token {
    enum class Kind : std::uint8_t { word, tag, comment, unclosed_comment, open, close, escape };

    Kind kind = Kind::word;
    std::string_view text;  ///< Without its brackets.
    std::int64_t line = 1;
    std::int64_t offset = 0;  ///< Of its first byte in the stream.
    std::int64_t end = 0;     ///< Just past a word or a comment.
    bool starts_line = false;
    bool was_cut = false;
};

/// Cuts a stream into tokens, however its bytes are divided. It holds one token at a time.
class Lexer {
public:
    /// In bytes. The rest of a longer token is dropped.
    static constexpr std::size_t longest_word = 255;
    static constexpr std::size_t longest_tag = 4096;
    static constexpr std::size_t longest_comment = 65'536;

    class Listener {
    public:
        virtual ~Listener() = default;

        /// Returns false to have the rest of the line passed over.
        virtual bool on_token(const Token& token) = 0;
    };

    explicit Lexer(Listener& listener, std::int64_t first_line = 1) : listener_(listener), line_(first_line) {}

    void feed(std::string_view bytes);
    void finish();

    std::int64_t offset() const { return offset_; }
    std::int64_t line() const { return line_; }

private:
    enum class State : std::uint8_t { between, word, tag, comment, line_comment, skipping };

    void take(char c);
    void take_between(char c);
    void take_in_tag(char c);
    void take_in_comment(char c);
    void take_in_line_comment(char c);
    void begin(State state);
    void keep(char c, std::size_t most);
    void emit(Token::Kind kind);

    Listener& listener_;
    State state_ = State::between;
    Token token_;
    std::string text_;
    int quotes_ = 0;
    bool escaped_ = false;
    bool at_line_start_ = true;
    bool after_return_ = false;
    std::int64_t line_;
    std::int64_t offset_ = 0;
};

}  // namespace chess::pgn
