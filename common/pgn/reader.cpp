#include "common/pgn/reader.hpp"

#include "common/base/text.hpp"

namespace chess::pgn {

void Reader::finish() {
    lexer_.finish();
    end_game(lexer_.offset());
}

bool Reader::on_token(const Token& token) {
    const bool is_outside = !has_tags_ && !game_;
    switch (token.kind) {
        case Token::Kind::tag: on_tag(token); break;
        case Token::Kind::comment:
            game(token).add_comment(token.text);
            if (token.was_cut) game(token).note_flaw("A comment may be 64 KiB long.", false);
            break;
        case Token::Kind::unclosed_comment: game(token).note_flaw("A comment is never closed.", true); break;
        case Token::Kind::open:
            if (is_outside) return false;
            game(token).open_variation();
            break;
        case Token::Kind::close:
            if (!is_outside) game(token).close_variation();
            break;
        case Token::Kind::word:
            if (std::ranges::all_of(token.text, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
                return on_word(token.text, token);
            const std::string plain = plain_text(token.text);
            return std::ranges::all_of(text::split(plain), [&](std::string_view word) { return on_word(word, token); });
    }
    return true;
}

void Reader::on_tag(const Token& token) {
    auto tag = read_tag(token.text);
    if (!tag) return;
    const std::string& name = tag->first;
    // A comment among the tags does not end them.
    if (game_ && has_tags_ && game_->plies() == 0 && !game_->has_failed() && !tags_.find(name)) game_.reset();
    const bool starts_over =
        has_tags_ && (name == tags_.pairs().front().first || (name == "Event" && tags_.find(name)));
    if (game_ && may_be_prose()) game_.reset();
    if (game_ || starts_over) end_game(token.offset);
    if (!std::exchange(has_tags_, true)) {
        first_line_ = start_line_ = token.line;
        first_offset_ = token.offset;
    }
    if (name == "FEN" || name == "Variant") start_line_ = token.line;
    if (tags_.pairs().size() < most_tags) tags_.set(name, std::move(tag->second));
}

bool Reader::on_word(std::string_view word, const Token& token) {
    if (const auto result = read_result(word)) {
        if (!game_ || !game_->is_in_variation()) end_game(lexer_.offset(), *result);
        return true;
    }
    const MoveWord parts = split_move_word(word);
    // A game without tags or a result can only be told from the one before by its first move.
    if (game_ && token.starts_line && parts.number == "1" && game_->plies() > 2 && !game_->is_in_variation())
        end_game(token.offset);
    GameBuilder& builder = game(token);
    if (!parts.move.empty()) builder.add_move(parts.move);
    if (parts.nag) builder.add_nag(*parts.nag);
    if (!builder.has_failed() || !may_be_prose()) return true;
    game_.reset();
    return false;
}

GameBuilder& Reader::game(const Token& token) {
    if (!game_ && !has_tags_) {
        first_line_ = token.line;
        first_offset_ = token.offset;
    }
    GameBuilder& builder = game_ ? *game_ : game_.emplace(tags_, start_line_);
    builder.at_line(token.line);
    return builder;
}

void Reader::end_game(std::int64_t offset, std::string_view marker) {
    if (has_tags_ || (game_ && game_->plies() > 0)) {
        Entry entry = std::move(game_ ? *game_ : game_.emplace(tags_, start_line_)).finish();
        entry.marker = marker;
        entry.line = first_line_;
        entry.begin = first_offset_;
        entry.end = offset;
        on_game_(std::move(entry));
    }
    game_.reset();
    tags_ = {};
    has_tags_ = false;
}

std::optional<Entry> read_game(std::string_view text, std::int64_t first_line) {
    std::optional<Entry> first;
    Reader reader(
        [&first](Entry entry) {
            if (!first) first = std::move(entry);
        },
        first_line);
    reader.feed(text);
    reader.finish();

    return first;
}

}  // namespace chess::pgn
