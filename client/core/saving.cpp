#include "client/core/saving.hpp"

#include <chrono>
#include <memory>
#include <optional>

#include <fmt/format.h>

namespace chess::client {

namespace {

constexpr std::size_t largest_download = std::size_t{256} << 20U;

void tell_of_lost_download(Context& context) {
    context.warn("The connection was lost, so nothing was saved.");
}

void download_from(Context& context, const proto::ExportGames& request, const std::string& file,
                   const std::shared_ptr<std::string>& games, Millis delay = {}) {
    const auto on_ok = [=, &context](const proto::ExportReply& reply) {
        *games += reply.pgn;
        if (games->empty()) return context.warn("You have no finished games.");
        if (games->size() > largest_download) return context.warn("That is more than 256 MiB, so nothing was saved.");
        if (!reply.next) return save_text(context, file, *games);
        context.say(fmt::format("Fetching your games: {} KiB so far.", games->size() / 1024));
        download_from(context, {{reply.next}}, file, games);
    };
    const auto on_refused = [=, &context](const proto::Error& refusal) {
        if (refusal.code != proto::ErrorCode::rate_limited) return context.warn(refusal.message);
        download_from(context, request, file, games, std::chrono::seconds(1));
    };
    context.send(request, {on_ok, on_refused, [&context] { tell_of_lost_download(context); }}, delay);
}

}  // namespace

std::string pgn_file_name(const std::string& stem) {
    constexpr std::size_t longest = 60;
    std::u32string name = text::decode(stem).substr(0, longest);
    std::erase_if(name, [](char32_t c) { return !text::is_letter_or_digit(c) && c != '-'; });
    return text::encode(name) + ".pgn";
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
    const std::string name = file.empty() ? pgn_file_name("chess-" + game.str()) : file;
    context.send(proto::GetPgn{game},
                 {.on_ok = [&context, name](const proto::PgnReply& reply) { save_text(context, name, reply.pgn); },
                  .on_lost = [&context] { tell_of_lost_download(context); }});
}

void save_all_games(Context& context, const std::string& file) {
    if (context.session().requests().has_any_of<proto::ExportGames>())
        return context.warn("Wait for the games that are being saved.");
    download_from(context, {}, file.empty() ? "chess-games.pgn" : file, std::make_shared<std::string>());
}

}  // namespace chess::client
