#include "client/screens/history/history_screen.hpp"

#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "client/core/saving.hpp"
#include "client/core/stack/menu_screen.hpp"
#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"

namespace chess::client {

namespace {

/// One page of the history. It waits behind a game that was opened from it.
class HistoryScreen final : public MenuScreen {
public:
    HistoryScreen(Context& context, proto::History history, bool is_first)
        : MenuScreen(context), history_(std::move(history)), is_first_(is_first) {}

    const std::optional<proto::Bookmark>& next() const { return history_.next; }

private:
    std::string title() const override { return "Your games"; }
    std::string remark() const override { return history_.games.empty() ? "No finished games yet." : ""; }
    Lifetime lifetime() const override { return Lifetime::behind_replays; }
    KeyHints hints() const override {
        return {
            {"Arrows", "choose"}, {Key::enter, "replay"}, {'S', can_save() ? "save" : "PGN"}, {Key::escape, "back"}};
    }

    bool can_save() const { return context().features().has_own_machine; }

    Menu items() const override {
        Menu menu;
        for (const proto::GameSummary& game : history_.games) menu.push_back(item_for(game));
        Menu ways;
        if (history_.next) ways.push_back({"Older games", "", running("history more")});
        if (!is_first_) ways.push_back({"Latest games", "", running("history")});
        ways.push_back(history_.games.empty() || !can_save() ? MenuItem{"Back", "", running("leave")}
                                                             : MenuItem{"Save all as PGN", "", running("save-all")});
        add_group(menu, std::move(ways));
        return menu;
    }

    MenuItem item_for(const proto::GameSummary& game) const {
        const Color own = game.players.white.id == context().session().me().id ? Color::white : Color::black;
        std::string outcome = game.result == result_of(win_for(own, Reason::resignation)) ? "Won" : "Lost";
        if (game.result == result_of(draw_by(Reason::agreement))) outcome = "Drew";
        const bool alone = game.players.white.id == game.players.black.id;
        return {.label = alone ? game.result + ", both sides"
                               : fmt::format("{:<4} v {}", outcome, marked_name(game.players[opposite(own)])),
                .detail = fmt::format("{}{:>4} {:>8} {}", variant_column(game), change_text(game.changes, own),
                                      pace_text(proto::Seek{.clock = game.clock, .days = game.days}),
                                      date_text(game.finished_at)),
                .choose = [this, code = game.game] { context().games().watch(code); },
                .game = game.game,
                .needs_detail = game.variant != Variant::standard};
    }

    std::string variant_column(const proto::GameSummary& game) const {
        constexpr int width = 16;
        if (game.variant == Variant::standard) return "";
        return in_column(context().variants().title_of(game.variant), width) + " ";
    }

    proto::History history_;
    bool is_first_;
};

void show_history(Context& context, const std::string& more) {
    const auto* shown = context.screens().find<HistoryScreen>();
    const auto from = shown != nullptr && !more.empty() ? shown->next() : std::nullopt;
    if (!more.empty() && !from) return context.warn("There are no older games to show.");
    context.send(proto::GetHistory{from}, {[&context, from](const proto::HistoryReply& reply) {
                     context.go_to<HistoryScreen>(reply.history, !from);
                 }});
}

}  // namespace

void add_history(Features& features) {
    features.commands.add_everywhere({
        {"history [more]", {}, "List your finished games", show_history},
        {"save-all [FILE]", {}, "Save all your finished games", save_all_games},
    });
}

}  // namespace chess::client
