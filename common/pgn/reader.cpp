#include "common/pgn/reader.hpp"

#include "common/base/text.hpp"

namespace chess::pgn {
namespace {

bool is_named(const ParsedTag& tag, std::string_view name) {
    return std::ranges::equal(tag.name, name, {}, text::to_lower, text::to_lower);
}

void take_marker(Record& record, std::string_view marker) {
    if (marker.empty() || marker == "*") return;
    if (const std::string result = record.tags.value_or("Result", ""); result.empty()) {
        record.tags.set("Result", std::string(marker));
    } else if (result != marker) {
        record.marker = marker;
    }
}

}  // namespace

void Reader::finish() {
    lexer_.finish();
    settle_as_result();
    end_game(lexer_.offset());
}

void Reader::release() {
    if (!ended_) return;
    on_game_(std::move(*ended_));
    ended_.reset();
}

bool Reader::on_token(const Token& token) {
    using Kind = Token::Kind;
    const bool is_outside = !has_tags_ && !game_;
    if (token.kind != Kind::comment) release();
    if (token.kind != Kind::tag) unquoted_.reset();
    if (token.kind == Kind::open || token.kind == Kind::close) settle_as_move();
    switch (token.kind) {
        case Kind::tag: on_brackets(token); break;
        case Kind::comment: on_comment(token); break;
        case Kind::unclosed_comment: game(token).note_flaw("A comment is never closed.", true); break;
        case Kind::escape: note_omission(); return false;
        case Kind::open:
            if (is_outside) return false;
            game(token).open_variation();
            break;
        case Kind::close:
            if (!is_outside) game(token).close_variation();
            break;
        case Kind::word:
            if (std::ranges::all_of(token.text, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
                return on_word(token.text, token);
            const std::string plain = plain_text(token.text);
            return std::ranges::all_of(text::split(plain), [&](std::string_view word) { return on_word(word, token); });
    }
    return true;
}

void Reader::on_brackets(const Token& token) {
    auto tag = read_tag(token.text);
    auto before = std::exchange(unquoted_, std::nullopt);
    if (!tag) return note_omission();
    const bool follows = before && token.line <= before->line + 1;
    if (follows) add_tag(std::move(*before));

    const bool is_among_tags = has_tags_ && !game_ && !tags_.find(tag->name);
    const bool is_telling = is_named(*tag, "FEN") || is_named(*tag, "Variant") || is_named(*tag, "Event");
    const bool is_in_moves = game_ && game_->plies() > 0;
    if (tag->is_quoted || follows || is_among_tags || (is_telling && !is_in_moves)) {
        add_tag({std::move(*tag), token.line, token.offset});
        if (token.was_cut) note_omission();
        return;
    }
    note_omission();
    if (token.starts_line) unquoted_ = {std::move(*tag), token.line, token.offset};
}

void Reader::add_tag(PlacedTag placed) {
    settle_as_result();
    auto& [name, value, is_quoted] = placed.tag;
    // A comment among the tags does not end them.
    if (game_ && has_tags_ && game_->plies() == 0 && !game_->has_failed() && !tags_.find(name)) {
        note_omission();
        game_.reset();
    }
    const bool starts_over =
        has_tags_ && (name == tags_.pairs().front().first || (name == "Event" && tags_.find(name)));
    if (game_ && may_be_prose()) game_.reset();
    if (game_ || starts_over) end_game(placed.offset);
    if (!std::exchange(has_tags_, true)) {
        first_line_ = start_line_ = placed.line;
        first_offset_ = placed.offset;
        omits_text_ = false;
    }
    if (name == "FEN" || name == "Variant") start_line_ = placed.line;
    if (is_named(placed.tag, "Result")) {
        value = usual_result(value);
        odd_result_ = read_result(value) ? "" : value;
    }
    const std::size_t count = tags_.pairs().size();
    if (count < most_tags) tags_.set(name, std::move(value));
    if (tags_.pairs().size() == count) note_omission();
}

void Reader::on_comment(const Token& token) {
    if (ended_ && !game_ && token.line <= ended_line_ + 1) {
        const bool fits = ended_->record.postscript.size() < Lexer::longest_comment * 16;
        if (fits) append_comment(ended_->record.postscript, token.text);
        ended_->omits_text = ended_->omits_text || !fits || token.was_cut;
        ended_->end = token.end;
        ended_line_ = lexer_.line();
        return;
    }
    release();
    if (undecided_ && !token.was_cut && undecided_->comment.size() < Lexer::longest_comment) {
        append_comment(undecided_->comment, token.text);
        undecided_->end = token.end;
        return;
    }
    settle_as_move();
    game(token).add_comment(token.text);
    if (token.was_cut) game(token).note_flaw("A comment may be 64 KiB long.", false);
}

bool Reader::on_word(std::string_view word, const Token& token) {
    if (undecided_) {
        if (undecided_->word == "0" && is_dash(word)) {
            undecided_->word += '-';
            return true;
        }
        if (undecided_->word == "0-" || undecided_->word == "1-") {
            const std::string whole = undecided_->word + std::string(word);
            undecided_.reset();
            return on_word(whole, token);
        }
        if (token.starts_line && split_move_word(word).number == "1") settle_as_result();
        settle_as_move();
    }
    if (const auto result = read_result(word)) {
        if (!game_ || !game_->is_in_variation()) {
            end_game(token.end, *result);
        } else if (*result != "*") {
            game_->add_comment(*result);  // The standard gives a variation no result.
        }
        return true;
    }
    if (may_be_result(word)) {
        game(token);
        undecided_ = {.word = std::string(after_one_ ? "1-" : word), .end = token.end};
        after_one_ = after_number_ = false;
        return true;
    }
    if (const std::size_t seam = seam_in(word); seam > 0) {
        Token rest = token;
        rest.starts_line = false;
        return on_word(word.substr(0, seam), token) && on_word(word.substr(seam), rest);
    }
    return on_move_word(word, token);
}

bool Reader::on_move_word(std::string_view word, const Token& token) {
    const MoveWord parts = split_move_word(word);
    // A game without tags or a result can only be told from the one before by its first move.
    if (game_ && token.starts_line && parts.number == "1" && game_->plies() > 2 && !game_->is_in_variation())
        end_game(token.offset);
    GameBuilder& builder = game(token);
    if (!parts.move.empty()) builder.add_move(parts.move);
    for (const Nag nag : parts.nags) builder.add_nag(nag);
    after_number_ = !parts.number.empty() && parts.move.empty();
    after_one_ = word == "1";
    is_numbered_ = is_numbered_ || !parts.number.empty();
    if (!builder.has_failed()) return true;
    blames_letters_ = is_numbered_ && builder.has_foreign_letter();
    if (!may_be_prose()) return true;
    game_.reset();
    is_numbered_ = false;
    return false;
}

bool Reader::may_be_result(std::string_view word) const {
    const bool looks_so = after_one_ ? is_dash(word) : word == "0" || (!after_number_ && is_odd_result(word));
    return looks_so && !may_be_prose() && (!game_ || !game_->is_in_variation());
}

bool Reader::is_odd_result(std::string_view word) const {
    if (!odd_result_.empty() && word == odd_result_) return true;
    if (!is_nought_nought(word)) return is_forfeit(word);
    // With no tag to go by: where moves are numbered, White's castling would have its number.
    if (!tags_.find("Result")) return is_numbered_ && game_ && game_->turn() == Color::white;
    return is_double_forfeit(odd_result_);
}

void Reader::settle_as_move() {
    if (!undecided_ || !game_) return;
    const MoveWord parts = split_move_word(undecided_->word);
    if (!parts.move.empty()) game_->add_move(parts.move);
    for (const Nag nag : parts.nags) game_->add_nag(nag);
    game_->add_comment(undecided_->comment);
    undecided_.reset();
}

void Reader::settle_as_result() {
    if (!undecided_ || !is_odd_result(undecided_->word)) return settle_as_move();
    Undecided result = std::move(*undecided_);
    const std::string marker = tags_.value_or("Result", result.word);
    end_game(result.end, marker);
    if (ended_) ended_->record.postscript = std::move(result.comment);
    release();
}

GameBuilder& Reader::game(const Token& token) {
    if (!game_ && !has_tags_) {
        first_line_ = token.line;
        first_offset_ = token.offset;
        omits_text_ = false;
    }
    GameBuilder& builder = game_ ? *game_ : game_.emplace(tags_, start_line_, letters_);
    builder.at_line(token.line);
    return builder;
}

void Reader::end_game(std::int64_t offset, std::string_view marker) {
    release();
    if (has_tags_ || blames_letters_ || (game_ && game_->plies() > 0)) {
        Entry& entry = ended_.emplace(std::move(game_ ? *game_ : game_.emplace(tags_, start_line_, letters_)).finish());
        take_marker(entry.record, marker);
        entry.omits_text = entry.omits_text || omits_text_;
        entry.line = first_line_;
        entry.begin = first_offset_;
        entry.end = offset;
        ended_line_ = lexer_.line();
        if (marker.empty()) release();
    }
    game_.reset();
    undecided_.reset();
    tags_ = {};
    odd_result_.clear();
    has_tags_ = after_number_ = after_one_ = is_numbered_ = blames_letters_ = false;
}

std::optional<Entry> read_game(std::string_view text, std::int64_t first_line, const PieceLetters& letters) {
    std::optional<Entry> first;
    Reader reader(
        [&first](Entry entry) {
            if (!first) first = std::move(entry);
        },
        first_line, letters);
    reader.feed(text);
    reader.finish();

    return first;
}

}  // namespace chess::pgn
