#include "client/core/saving.hpp"

#include <chrono>
#include <memory>
#include <optional>

#include <fmt/format.h>

#include "client/core/online/paging.hpp"

namespace chess::client {

std::string file_name(const std::string& stem, std::string_view ending) {
    constexpr std::size_t longest = 60;
    std::u32string name = text::decode(stem).substr(0, longest);
    std::erase_if(name, [](char32_t c) { return !text::is_letter_or_digit(c) && c != '-'; });
    return text::encode(name).append(ending);
}

void save_text(Context& context, const std::string& file, const std::string& text,
               const std::function<void()>& on_saved, const std::string& question) {
    const auto report = [=, &context](const std::optional<SaveFailure>& failure) {
        if (failure) return context.warn("Not saved: " + failure->cause);
        context.say("Saved in " + file);
        if (on_saved) on_saved();
    };
    const auto overwrite = [=, &context] { context.effects().save = {file, text, true, report}; };
    context.effects().save = {file, text, false, [=, &context](const std::optional<SaveFailure>& failure) {
                                  if (!failure || !failure->exists) return report(failure);
                                  context.say("");
                                  context.confirm(fmt::format("{} exists. {}", file, question), overwrite);
                              }};
}

void save_game(Context& context, const proto::GameCode& game, const std::string& file) {
    const std::string name = file.empty() ? file_name("chess-" + game.str(), ".pgn") : file;
    context.send(proto::GetPgn{game},
                 {.on_ok = [&context, name](const proto::PgnReply& reply) { save_text(context, name, reply.pgn); },
                  .on_lost = [&context] { tell_of_lost_download(context); }});
}

void save_all_games(Context& context, const std::string& file) {
    if (context.session().requests().has_any_of<proto::ExportGames>())
        return context.warn("Wait for the games that are being saved.");
    const auto games = std::make_shared<std::string>();
    const auto on_part = [=, &context](const proto::ExportReply& reply) -> std::optional<proto::ExportGames> {
        *games += reply.pgn;
        if (games->empty()) {
            context.warn("You have no finished games.");
        } else if (games->size() > largest_download) {
            context.warn("That is more than 256 MiB, so nothing was saved.");
        } else if (!reply.next) {
            save_text(context, file.empty() ? "chess-games.pgn" : file, *games);
        } else {
            context.say(fmt::format("Fetching your games: {} KiB so far.", games->size() / 1024));
            return proto::ExportGames{{reply.next}};
        }
        return std::nullopt;
    };
    fetch_parts(context, proto::ExportGames{}, on_part);
}

}  // namespace chess::client
