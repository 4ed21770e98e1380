#include "client/screens/review/files/game_in_file.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/core/saving.hpp"
#include "common/base/text.hpp"
#include "common/pgn/reader.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {

GameInFile::GameInFile(std::shared_ptr<GameSource> source, std::int64_t begin, const std::string& fetched,
                       const pgn::Entry& entry, OnReplaced on_replaced)
    : source_(std::move(source)),
      on_replaced_(std::move(on_replaced)),
      begin_(begin),
      text_(text::trim(std::string_view(fetched).substr(0, static_cast<std::size_t>(entry.end)))),
      is_whole_(!entry.flaw && !entry.omits_text),
      written_first_(pgn::write(entry.record)) {
    ends_line_ = text_.size() == fetched.size() || fetched[text_.size()] == '\r' || fetched[text_.size()] == '\n';
    const auto in_english = pgn::read_game(text_);
    if (!in_english || pgn::write(in_english->record) != written_first_) letters_ = source_->letters();
}

void GameInFile::save(Context& context, const std::string& file, const pgn::Record& record,
                      const std::function<void()>& on_saved) {
    if (!source_->is_file(file)) return save_alone(context, file, record, on_saved);
    const auto refuse = [&context, file](const std::string& cause) {
        context.warn(fmt::format("Not saved: {}. Give another name than {}", cause, file));
    };
    const std::string changed = in_style_of_file(record);
    if (const auto cause = obstacle_to(changed)) return refuse(*cause);
    context.confirm(fmt::format("{} exists. Overwrite this game in it, and keep the others?", file),
                    [=, &context, self = shared_from_this()] {
                        if (const auto cause = self->put_in_file(changed)) return refuse(*cause);
                        context.say("Saved in " + file);
                        on_saved();
                    });
}

bool GameInFile::save_back(Context& context, const pgn::Record& record) {
    const std::string changed = in_style_of_file(record);
    if (!is_rewritten_ && pgn::write(record) == written_first_) {
        context.say("Its file has it as it is.");  // Writing it would change its layout.
        return true;
    }
    std::optional<std::string> cause = obstacle_to(changed);
    if (!cause) cause = put_in_file(changed);
    if (cause)
        return context.check(
            fmt::format("Not saved: {}. {} saves it in another file.", *cause, context.way_to("save")));
    context.say("Saved in its file.");
    return true;
}

std::optional<std::string> GameInFile::put_in_file(const std::string& changed) {
    auto cause = source_->replace(begin_, text_, changed);
    if (cause) return cause;
    text_ = text::trim(changed);
    is_rewritten_ = true;
    if (const auto saved = pgn::read_game(changed, 1, letters_)) on_replaced_(*saved);
    return std::nullopt;
}

std::optional<std::string> GameInFile::obstacle_to(const std::string& changed) const {
    if (!is_whole_) return "part of this game was not read, and would be lost";
    const auto again = pgn::read_game(changed, 1, letters_);
    if (!again || again->flaw) return "the game is now beyond what can be read again";
    return std::nullopt;
}

void GameInFile::save_alone(Context& context, const std::string& file, const pgn::Record& record,
                            const std::function<void()>& on_saved) const {
    const std::string question = "Overwrite it with this game alone?";
    pgn::Record named = record;
    context.openings().tag(named);
    const std::string written = pgn::write(named);
    if (is_whole_) return save_text(context, file, written, on_saved, question);
    if (pgn::write(record) == written_first_) return save_text(context, file, text_ + "\n\n", on_saved, question);
    const auto on_part_saved = [&context, file, on_saved] {
        context.warn("Saved, but for what could not be read, in " + file);
        on_saved();
    };
    save_text(context, file, written, on_part_saved, question);
}

std::string GameInFile::in_style_of_file(const pgn::Record& record) const {
    std::string line_end = "\n";
    if (const std::size_t at = text_.find('\r'); at != std::string::npos)
        line_end = text_[at + 1] == '\n' ? "\r\n" : "\r";
    const std::string written = pgn::write(record, letters_);
    std::string styled = text_.substr(0, text_.size() - text::without_byte_order_mark(text_).size());
    for (const char c : text::trim(written)) styled += c == '\n' ? line_end : std::string(1, c);
    // What follows on that line must not fall into a comment after a semicolon.
    return ends_line_ || record.postscript.empty() ? styled : styled + line_end;
}

}  // namespace chess::client
