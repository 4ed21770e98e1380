#include "client/screens/tournaments/list_screen.hpp"

#include <fmt/format.h>

#include "client/core/stack/menu_screen.hpp"
#include "client/model/wording/calendar_text.hpp"
#include "client/screens/tournaments/tournament_screen.hpp"
#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {
namespace {

/// One page of the list, asked for anew each time that it comes to the top.
class TournamentListScreen final : public MenuScreen {
public:
    explicit TournamentListScreen(Context& context) : MenuScreen(context) {}

private:
    std::string title() const override { return "Tournaments"; }
    std::string remark() const override { return has_come_ && list_.tournaments.empty() ? "There are none yet." : ""; }
    Lifetime lifetime() const override { return Lifetime::behind_games; }
    std::vector<std::string> describe() const override {
        return has_come_ ? MenuScreen::describe() : std::vector<std::string>();
    }

    void on_shown(bool shown) override {
        if (shown && context().session().is_online()) load(page_);
    }

    void on_link(LinkChange change) override {
        if (change == LinkChange::welcomed) on_shown(is_showing());
    }

    Menu items() const override {
        Menu menu;
        for (const proto::TournamentSummary& summary : list_.tournaments) {
            menu.push_back({in_column(summary.terms.name, 34), stage_text(summary),
                            [&shared = context(), code = summary.tournament] { show_tournament(shared, code); }});
        }
        Menu ways;
        if (list_.more) ways.push_back({"Next page", "", [this] { load(page_ + 1); }});
        if (page_ > 0) ways.push_back({"First page", "", [this] { load(0); }});
        if (context().session().is_organiser()) ways.push_back({"New tournament", "", running("new-tournament")});
        ways.push_back({"Back", "", running("leave")});
        add_group(menu, std::move(ways));
        return menu;
    }

    void draw_below(Canvas& canvas, Rect area, const Appearance& /*look*/) const override {
        if (row() >= list_.tournaments.size() || area.height < 2) return;
        const proto::TournamentSummary& summary = list_.tournaments[row()];
        const auto& start = summary.terms.starts_at;
        const bool is_to_come = summary.status == proto::TournamentStatus::entering;
        canvas.write(area.row(0), {{terms_text(summary.terms, context().variants()), faint}}, Align::center);
        canvas.write(area.row(1),
                     {{fmt::format("{}, code {}{}", count_text(summary.entrants, "entrant"), summary.tournament.str(),
                                   start && is_to_come ? ", starts " + local_time_text(*start) : ""),
                       faint}},
                     Align::center);
    }

    void load(int page) const {
        context().send(proto::ListTournaments{page}, {[&shared = context(), page](const proto::TournamentList& list) {
                           if (auto* screen = shared.screens().find<TournamentListScreen>()) screen->take(page, list);
                       }});
    }

    void take(int page, const proto::TournamentList& list) {
        if (std::exchange(page_, page) != page || list.tournaments.size() != list_.tournaments.size()) set_row(0);
        list_ = list;
        has_come_ = true;
    }

    proto::TournamentList list_;
    int page_ = 0;
    bool has_come_ = false;
};

}  // namespace

void show_tournaments(Context& context) {
    if (context.check(context.session().obstacle_to(proto::ListTournaments::type)))
        context.go_to<TournamentListScreen>();
}

}  // namespace chess::client
