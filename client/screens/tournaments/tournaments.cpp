#include "client/screens/tournaments/tournaments.hpp"

#include "client/screens/tournaments/actions_menu.hpp"
#include "client/screens/tournaments/entries.hpp"
#include "client/screens/tournaments/exporting.hpp"
#include "client/screens/tournaments/list_screen.hpp"
#include "client/screens/tournaments/new_tournament_screen.hpp"
#include "client/screens/tournaments/projector_screen.hpp"
#include "client/screens/tournaments/rounds.hpp"

namespace chess::client {
namespace {

const proto::TournamentGame* event_of(const OpenGame* open) {
    if (open == nullptr) return nullptr;
    const auto& event = open->game().tournament();
    return event ? &*event : nullptr;
}

void go_to_tournament(Context& context, const std::string& code) {
    if (!code.empty()) return show_tournament(context, proto::TournamentCode(code));
    const proto::TournamentGame* event = event_of(context.screens().top().open_game());
    if (event == nullptr) return show_tournaments(context);
    show_tournament(context, proto::TournamentCode(event->tournament));
}

bool is_at_own_finished_tournament_game(const Screen& screen) {
    const OpenGame* open = screen.open_game();
    return event_of(open) != nullptr && open->own_color() && open->game().is_finished();
}

}  // namespace

void add_tournaments(Features& features) {
    CommandTable& commands = features.commands;
    const auto has_tournaments = [](const Context& context) { return context.session().offers(feature::tournaments); };
    commands.add_where(
        "on a server that has tournaments",
        {{"tournaments", {}, "List them", show_tournaments},
         {"tournament [CODE]", {key('T')}, "Go to that one, this game's, or the list", go_to_tournament}},
        has_tournaments);
    commands.add_where("for an organiser", {{"new-tournament", {}, "Set a tournament up", show_new_tournament}},
                       [has_tournaments](const Context& context) {
                           return has_tournaments(context) && context.session().is_organiser();
                       });
    commands.add<Screen>("after a tournament game of yours",
                         {{"leave",
                           {key('q')},
                           "Go back to the tournament",
                           [](Screen& screen) { go_to_tournament(screen.context(), ""); }}},
                         is_at_own_finished_tournament_game);
    add_new_tournament_commands(commands);
    add_actions_menu(commands);
    TournamentScreen::add_commands(commands);
    add_own_entry(commands);
    add_projector(commands);
    add_tournament_exports(commands);
    add_others_entries(commands);
    add_running_of_rounds(commands);
}

}  // namespace chess::client
