#include "client/screens/tournaments/tournament_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/model/input/cycle.hpp"
#include "client/screens/tournaments/tournament_text.hpp"
#include "client/screens/tournaments/tournament_view.hpp"

namespace chess::client {

void TournamentScreen::add_commands(CommandTable& commands) {
    using Self = TournamentScreen;
    constexpr int screenful = 15;
    const auto moving = [](int rows) {
        return [rows](Self& self) { self.cursor_.move_to(self.cursor_.row() + rows); };
    };
    const auto turning = [](int rounds) {
        return [rounds](Self& self) {
            if (self.cursor_.view() == TournamentView::pairings || self.cursor_.view() == TournamentView::crosstable)
                self.cursor_.turn_to_round(self.cursor_.round() + rounds);
        };
    };
    const auto showing = [](TournamentView view) { return [view](Self& self) { self.show(view); }; };
    commands.add<Self>(
        "at a tournament",
        {
            {"", {Key::tab}, "Standings, pairings, crosstable, chat", [](Self& self) { self.step_view(1); }},
            {"", {Key::back_tab}, "The one before", [](Self& self) { self.step_view(-1); }},
            {"standings", {}, "Show the standings", showing(TournamentView::standings)},
            {"pairings [ROUND]", {}, "Show a round's boards", &Self::show_round},
            {"crosstable", {}, "Show the crosstable", showing(TournamentView::crosstable)},
            {"", {Key::up, key('k')}, "The row above", moving(-1)},
            {"", {Key::down, key('j')}, "The row below", moving(1)},
            {"", {Key::page_up}, "A screenful up", moving(-screenful)},
            {"", {Key::page_down}, "A screenful down", moving(screenful)},
            {"", {Key::home}, "The first row", [](Self& self) { self.cursor_.move_to(0); }},
            {"", {Key::end}, "The last row", [](Self& self) { self.cursor_.move_to(self.cursor_.row_count()); }},
            {"page N", {}, "Go to that page of 50 rows", &Self::show_page},
            {"", {Key::left, key('h')}, "The round before", turning(-1)},
            {"", {Key::right, key('l')}, "The next round", turning(1)},
            {"", {Key::enter, key(' ')}, "Watch or replay the row's game", &Self::watch_marked},
            {"pick N", {}, "The same for that board or place", &Self::pick},
            {"say TEXT",
             {key('c')},
             "Chat in this tournament",
             [](Self& self, const std::string& words) { self.chat_.say(words); }},
        });
}

TournamentScreen::TournamentScreen(Context& context, const proto::TournamentCode& code)
    : Screen(context), tournament_(std::make_shared<FollowedTournament>(context, code)), chat_(context, code) {
    tournament_->set_on_refused(life_.guard([this, &context](const proto::Error& refusal) {
        if (!tournament_->has_come()) context.screens().close(*this);
        context.warn(refusal.message);
    }));
    tournament_->look();
}

void TournamentScreen::show(TournamentView view) {
    cursor_.show(view);
    must_read_out_ = true;
    if (context().is_text_mode() && !tournament_->is_awaited()) tournament_->look();
}

Frame TournamentScreen::draw(Canvas& canvas, const Appearance& look) const {
    return TournamentPainter(context(), *tournament_, cursor_, chat_).draw(canvas, look);
}

KeyHints TournamentScreen::hints() const {
    return TournamentPainter(context(), *tournament_, cursor_, chat_).hints();
}

std::vector<std::string> TournamentScreen::describe() const {
    if (!tournament_->has_come()) return {};
    const proto::TournamentTerms& terms = page().summary.terms;
    return {fmt::format("{}, tournament {}: {}.", terms.name, code().str(), terms_text(terms, context().variants())),
            tournament_->status(), TournamentPainter(context(), *tournament_, cursor_, chat_).advice()};
}

std::vector<std::string> TournamentScreen::take_news() {
    std::vector<std::string> said = chat_.take_news();
    if (!is_showing()) return {};
    if (tournament_->has_come() && !tournament_->is_awaited() && std::exchange(must_read_out_, false))
        std::ranges::move(TournamentPainter(context(), *tournament_, cursor_, chat_).lines(), std::back_inserter(said));
    return said;
}

void TournamentScreen::on_pointer(const Pointer& pointer) {
    const auto pressed = pointer.pressed_row();
    if (!pressed) return Screen::on_pointer(pointer);
    if (pressed == cursor_.row_in_page()) return context().press(Key::enter);
    cursor_.move_to(page().page * proto::TournamentPage::most_rows + static_cast<int>(*pressed));
}

void TournamentScreen::on_event(const proto::Notice& event) {
    if (chat_.on_event(event) && is_showing() && !context().is_text_mode() && cursor_.view() != TournamentView::chat)
        context().say(chat_.lines().back());
    const bool is_first = !tournament_->has_come();
    if (!cursor_.take(event) || !is_first) return;
    const proto::TournamentSummary& summary = page().summary;
    const bool has_open_round =
        summary.status == proto::TournamentStatus::paired || summary.status == proto::TournamentStatus::playing;
    if (has_open_round && !is_arena(summary)) cursor_.show(TournamentView::pairings);
}

void TournamentScreen::on_link(LinkChange change) {
    chat_.on_link(change);
    if (change == LinkChange::welcomed && tournament_->is_looking()) tournament_->look();
}

void TournamentScreen::on_shown(bool shown) {
    // Pages that nobody sees should not share the line with a game's moves.
    if (!shown && context().screens().top().open_game() != nullptr) tournament_->look_away();
    if (!shown) return;
    cursor_.move_to(cursor_.row());
    if (!tournament_->is_looking()) tournament_->look();
}

void TournamentScreen::on_closed() {
    tournament_->look_away();
    chat_.leave();
}

void TournamentScreen::on_done(const std::string& words) {
    if (!words.empty()) context().say(words);
    // A script's next line waits for the page that shows the change.
    if (context().is_scripted()) tournament_->look();
}

void TournamentScreen::step_view(int direction) {
    TournamentView next = cursor_.view();
    cycle(next, direction);
    show(next);
}

void TournamentScreen::show_round(const std::string& number) {
    const int latest = page().summary.round;
    const int round = number.empty() ? latest : text::to_integer<int>(number).value_or(0);
    if (!number.empty() && (round < 1 || round > latest)) return context().warn("No such round has been paired.");
    cursor_.turn_to_round(round);
    show(TournamentView::pairings);
}

void TournamentScreen::show_page(const std::string& number) {
    constexpr int size = proto::TournamentPage::most_rows;
    const int pages = std::max(cursor_.row_count() - 1, 0) / size + 1;
    const int wanted = text::to_integer<int>(number).value_or(0);
    if (wanted < 1 || wanted > pages)
        return context().warn(fmt::format("This table has {}.", count_text(pages, "page")));
    cursor_.move_to((wanted - 1) * size);
    must_read_out_ = true;
}

void TournamentScreen::pick(const std::string& number) {
    if (!cursor_.move_to_number(text::to_integer<int>(number).value_or(0)))
        return context().warn("This page has no such row.");
    watch_marked();
}

void TournamentScreen::watch_marked() {
    if (cursor_.view() == TournamentView::chat) return chat_.converse();
    const auto game = cursor_.game();
    if (!game) return context().warn("This row has no game to show.");
    const OpenGame* open = context().screens().open_game();
    if (context().is_playing() && open->code() != *game) return context().warn("Finish your own game first.");
    context().games().watch(*game);
}

void show_tournament(Context& context, const proto::TournamentCode& code) {
    if (!context.check(context.session().obstacle_to(proto::LookAtTournament::type))) return;
    ScreenStack& screens = context.screens();
    if (!context.is_playing()) screens.clear(Screen::Lifetime::behind_replays);
    // Menus over a tournament's screen refer to it, so they go first.
    while (screens.top().lifetime() == Screen::Lifetime::until_replaced && screens.top().open_game() == nullptr)
        screens.close(screens.top());
    if (const auto* open = screens.find<TournamentScreen>()) {
        if (open->code() == code) return screens.raise(*open);
        screens.close(*open);
    }
    screens.push(std::make_unique<TournamentScreen>(context, code));
}

}  // namespace chess::client
