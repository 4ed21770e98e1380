#include "client/controller/saver.hpp"

#include <fmt/format.h>

#include "client/model/page_menu.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {

namespace {

/// Others' text must not choose the folder, or hide the file.
std::string file_name(const std::string& stem) {
    constexpr std::size_t longest = 60;
    std::u32string name = text::decode(stem).substr(0, longest);
    std::erase_if(name, [](char32_t c) { return !text::is_letter_or_digit(c) && c != '-'; });
    return text::encode(name) + ".pgn";
}

std::string name_for(const pgn::Tags& tags) {
    return file_name(fmt::format("analysis-{}-{}-{}", tags.value_or("Date", ""), tags.value_or("White", ""),
                                 tags.value_or("Black", "")));
}

}  // namespace

void Saver::save_game(const std::string& file) {
    const Model& model = context_.model();
    if (model.study) {
        download_ = {.file = file.empty() ? name_for(model.study->record().tags) : file,
                     .pgn = pgn::write(model.study->record())};
        return write(false);
    }
    proto::GameCode game;
    if (model.table) {
        game = model.table->game().code();
    } else if (model.page) {
        const std::vector<MenuItem> rows = listing_of(*model.page, model).rows;
        game = rows[std::min(model.page_row, rows.size() - 1)].game;
    }
    if (game.str().empty()) return context_.warn("That works at a board, or on a game in your history.");

    save_game(game, file);
}

void Saver::save_game(const proto::GameCode& game, const std::string& file) {
    begin(file.empty() ? file_name("chess-" + game.str()) : file, proto::GetPgn{game});
}

void Saver::save_all(const std::string& file) {
    begin(file.empty() ? "chess-games.pgn" : file, proto::ExportGames{});
}

void Saver::on_reply(const proto::ExportReply& reply) {
    if (!download_) return;
    download_->pgn += reply.pgn;
    if (download_->pgn.empty() || download_->pgn.size() > Download::most_bytes) {
        context_.warn(download_->pgn.empty() ? "You have no finished games."
                                             : "That is more than 256 MiB, so nothing was saved.");
        download_.reset();
    } else if (reply.next) {
        context_.say(fmt::format("Fetching your games: {} KiB so far.", download_->pgn.size() / 1024));
        context_.send(proto::ExportGames{{reply.next}});
    } else {
        write(false);
    }
}

void Saver::on_refused(const proto::Request& request, const proto::Error& refusal) {
    if (refusal.code == proto::ErrorCode::rate_limited && std::holds_alternative<proto::ExportGames>(request)) {
        context_.send(request, std::chrono::seconds(1));
        return;
    }
    download_.reset();
    context_.warn(refusal.message);
}

void Saver::on_written(const std::optional<SaveFailure>& failure) {
    if (!download_) return;
    if (failure && failure->exists) {
        context_.say("");
        context_.model().dialog = Confirmation{
            Action::save, download_->file + (context_.model().shelf ? " exists. Overwrite it with this game alone?"
                                                                    : " exists. Overwrite it?")};
        return;
    }
    if (auto& study = context_.model().study; study && !failure) study->on_saved();
    failure ? context_.warn("Not saved: " + failure->cause) : context_.say("Saved in " + download_->file);
    download_.reset();
}

void Saver::write(bool may_overwrite) {
    if (download_)
        context_.effects().save = {.path = download_->file, .content = download_->pgn, .may_overwrite = may_overwrite};
}

void Saver::begin(const std::string& file, const proto::Request& request) {
    if (context_.awaits_reply_to<proto::GetPgn>() || context_.awaits_reply_to<proto::ExportGames>())
        return context_.warn("Wait for the games that are being saved.");
    if (context_.send(request)) download_ = {.file = file};
}

}  // namespace chess::client
