#include "client/screens/tournaments/actions_menu.hpp"

#include <fmt/format.h>

#include "client/core/dialogs/choices.hpp"
#include "client/screens/tournaments/tournament_screen.hpp"
#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {
namespace {

/// Gathers rows that each run a command, and show its key.
class ActionRows {
public:
    explicit ActionRows(const Screen& screen) : screen_(screen) {}

    void add_if(bool applies, std::string label, const std::string& command) {
        if (!applies) return;
        Context& context = screen_.context();
        const std::vector<Key>& keys = context.features().commands.find(screen_, command)->keys;
        const bool has_key = !keys.empty() && !context.is_text_mode();
        rows_.push_back(choice_of(context, std::move(label), has_key ? label_of(keys.front()) : "", command));
    }

    Menu take() { return std::exchange(rows_, {}); }

private:
    const Screen& screen_;
    Menu rows_;
};

Menu players_actions(const TournamentScreen& screen) {
    const proto::TournamentPage& page = screen.page();
    if (page.summary.status == proto::TournamentStatus::finished) return {};
    const auto attendance = page.you ? page.you->attendance : proto::Attendance::withdrawn;
    const bool is_in = attendance == proto::Attendance::present;
    const int next = page.summary.round + 1;
    const bool has_bye = page.you && std::ranges::count(page.you->byes, next) > 0;
    ActionRows rows(screen);
    rows.add_if(!is_in, page.you ? "Come back" : "Enter", "enter");
    rows.add_if(is_in, "Pause", "pause");
    rows.add_if(is_in && page.summary.terms.format == proto::TournamentFormat::swiss && next <= page.summary.rounds,
                fmt::format("{} in round {}", has_bye ? "Play after all" : "Ask for a bye", next), "bye");
    rows.add_if(attendance != proto::Attendance::withdrawn, "Withdraw", "withdraw");
    return rows.take();
}

Menu organisers_actions(const TournamentScreen& screen) {
    using enum proto::TournamentStatus;
    const proto::TournamentSummary& summary = screen.page().summary;
    const bool is_open = summary.status != finished;
    const bool is_at_rest = is_open && summary.status != playing;
    const bool has_rounds = !is_arena(summary);
    ActionRows rows(screen);
    rows.add_if(is_at_rest && has_rounds, summary.status == paired ? "Pair the round anew" : "Pair the next round",
                "pair");
    rows.add_if(is_at_rest && has_rounds, "Seat two by hand", "seat");
    rows.add_if(is_at_rest, has_rounds ? "Start the round" : "Start the arena", "begin");
    if (const proto::ShownBoard* board = screen.cursor().board(); board != nullptr && board->black)
        rows.add_if(summary.status != paired || screen.page().round < summary.round,
                    fmt::format("Result of board {}", board->board), "result");
    rows.add_if(is_open, "Add entrants", "add");
    if (const proto::StandingsRow* row = screen.cursor().standing();
        row != nullptr && is_open && !screen.context().is_text_mode()) {
        const std::string name = short_name(row->entrant);
        rows.add_if(row->attendance != proto::Attendance::present, "Bring back " + name, "restore");
        rows.add_if(row->attendance != proto::Attendance::withdrawn, "Withdraw " + name, "remove");
        rows.add_if(summary.terms.format == proto::TournamentFormat::swiss, "A bye, or none, for " + name, "give-bye");
    }
    rows.add_if(is_open, "End the tournament", "end");
    rows.add_if(true, screen.page().published ? "Hide real names from guests" : "Publish, with real names", "publish");
    return rows.take();
}

void offer_actions(TournamentScreen& screen) {
    Context& context = screen.context();
    Menu menu = players_actions(screen);
    if (context.session().is_organiser()) add_group(menu, organisers_actions(screen));
    ActionRows rows(screen);
    rows.add_if(!context.is_text_mode(), "Projector view", "projector");
    rows.add_if(true, "Export", "export");
    add_group(menu, rows.take());
    show_choices(context, screen.page().summary.terms.name, stage_text(screen.page().summary), std::move(menu));
}

}  // namespace

void add_actions_menu(CommandTable& commands) {
    commands.add<TournamentScreen>("at a tournament",
                                   {{"menu", {key('m')}, "List what you can do now", offer_actions}});
}

}  // namespace chess::client
