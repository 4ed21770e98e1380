#pragma once

#include <functional>

#include "common/pgn/game_builder.hpp"
#include "common/pgn/lexer.hpp"
#include "common/pgn/tag_parsing.hpp"

namespace chess::pgn {

/// Finds the games in a stream of UTF-8, and holds one at a time. `text::Decoder` makes such a stream of a file.
/// A game's Result tag is in its usual spelling; if it has none, the result after its moves becomes one.
class Reader final : private Lexer::Listener {
public:
    static constexpr std::size_t most_tags = 256;

    explicit Reader(std::function<void(Entry)> on_game, std::int64_t first_line = 1, PieceLetters letters = {})
        : on_game_(std::move(on_game)), letters_(std::move(letters)), lexer_(*this, first_line) {}

    void feed(std::string_view bytes) { lexer_.feed(bytes); }
    void finish();

    /// Hands over a game that has had its result, without waiting to see whether a comment follows that.
    void release();

private:
    struct PlacedTag {
        ParsedTag tag;
        std::int64_t line = 1;
        std::int64_t offset = 0;
    };

    /// A word whose meaning depends on what follows: "0-0" in a game with that result, or the start of "0 - 1".
    struct Undecided {
        std::string word;
        std::string comment;
        std::int64_t end = 0;
    };

    bool on_token(const Token& token) override;
    void on_brackets(const Token& token);
    void add_tag(PlacedTag placed);
    void on_comment(const Token& token);
    bool on_word(std::string_view word, const Token& token);
    bool on_move_word(std::string_view word, const Token& token);

    /// Whether the word may be a result although `read_result` knows none such.
    bool may_be_result(std::string_view word) const;

    /// Whether it is the result of a game that has nothing after it.
    bool is_odd_result(std::string_view word) const;
    void settle_as_move();
    void settle_as_result();

    /// The game to which movetext belongs, begun if need be.
    GameBuilder& game(const Token& token);
    void end_game(std::int64_t offset, std::string_view marker = {});
    void note_omission() { omits_text_ = omits_text_ || has_tags_ || game_; }

    /// Without tags, it takes two good moves to tell a game from a line of prose.
    bool may_be_prose() const { return !has_tags_ && !blames_letters_ && (!game_ || game_->plies() < 2); }

    std::function<void(Entry)> on_game_;
    PieceLetters letters_;
    Lexer lexer_;
    Tags tags_;
    bool has_tags_ = false;
    std::optional<PlacedTag> unquoted_;  ///< It is a tag if another follows at once.
    std::optional<GameBuilder> game_;
    std::optional<Undecided> undecided_;
    std::string odd_result_;     ///< The Result tag, if that is no win or draw.
    bool after_number_ = false;  ///< The last word was a move number alone.
    bool after_one_ = false;     ///< It was "1".
    bool is_numbered_ = false;
    bool blames_letters_ = false;
    bool omits_text_ = false;
    std::optional<Entry> ended_;  ///< Kept for a comment after its result.
    std::int64_t ended_line_ = 0;
    std::int64_t first_line_ = 1;
    std::int64_t first_offset_ = 0;
    std::int64_t start_line_ = 1;  ///< Of the tag that sets the position up.
};

/// The first game in the text, if it has one.
std::optional<Entry> read_game(std::string_view text, std::int64_t first_line = 1, const PieceLetters& letters = {});

}  // namespace chess::pgn
