#pragma once

#include <functional>

#include "common/pgn/game_builder.hpp"
#include "common/pgn/lexer.hpp"

namespace chess::pgn {

/// Finds the games in a stream of UTF-8, and holds one at a time. `text::Decoder` makes such a stream of a file.
class Reader final : private Lexer::Listener {
public:
    static constexpr std::size_t most_tags = 256;

    explicit Reader(std::function<void(Entry)> on_game, std::int64_t first_line = 1)
        : on_game_(std::move(on_game)), lexer_(*this, first_line) {}

    void feed(std::string_view bytes) { lexer_.feed(bytes); }
    void finish();

private:
    bool on_token(const Token& token) override;
    void on_tag(const Token& token);
    bool on_word(std::string_view word, const Token& token);

    /// The game to which movetext belongs, begun if need be.
    GameBuilder& game(const Token& token);
    void end_game(std::int64_t offset, std::string_view marker = {});

    /// Without tags, it takes two good moves to tell a game from a line of prose.
    bool may_be_prose() const { return !has_tags_ && (!game_ || game_->plies() < 2); }

    std::function<void(Entry)> on_game_;
    Lexer lexer_;
    Tags tags_;
    bool has_tags_ = false;
    std::optional<GameBuilder> game_;
    std::int64_t first_line_ = 1;
    std::int64_t first_offset_ = 0;
    std::int64_t start_line_ = 1;  ///< Of the tag that sets the position up.
};

/// The first game in the text, if it has one.
std::optional<Entry> read_game(std::string_view text, std::int64_t first_line = 1);

}  // namespace chess::pgn
