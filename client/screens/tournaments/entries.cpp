#include "client/screens/tournaments/entries.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "client/core/dialogs/prompt.hpp"
#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {
namespace {

std::map<proto::EntrantNumber, proto::ShownEntrant> entrants_on(const proto::TournamentPage& page) {
    std::map<proto::EntrantNumber, proto::ShownEntrant> all;
    const auto add = [&all](const proto::ShownEntrant& entrant) { all.emplace(entrant.number, entrant); };
    for (const proto::StandingsRow& row : page.standings) add(row.entrant);
    for (const proto::ShownBoard& board : page.boards) {
        add(board.white);
        if (board.black) add(*board.black);
    }
    std::ranges::for_each(page.unpaired, add);
    return all;
}

void enter_self(TournamentScreen& screen) {
    screen.ask(proto::EnterTournament{screen.code()});
}

void pause_self(TournamentScreen& screen) {
    screen.ask(proto::WithdrawFromTournament{.tournament = screen.code(), .pause = true});
}

void withdraw_self(TournamentScreen& screen) {
    screen.context().confirm("Withdraw from this tournament?",
                             [&screen] { screen.ask(proto::WithdrawFromTournament{screen.code()}); });
}

/// Asks for the bye or, if it has been asked for, takes that back.
void toggle_bye(TournamentScreen& screen, const proto::StandingsRow& row, const std::string& typed_round,
                bool is_own_bye) {
    const auto round =
        typed_round.empty() ? std::optional(screen.page().summary.round + 1) : text::to_integer<int>(typed_round);
    if (!round) return screen.context().warn("Give the round by its number.");
    const bool has_it = std::ranges::count(row.byes, *round) > 0;
    screen.ask(
        proto::AskForBye{screen.code(), is_own_bye ? std::nullopt : std::optional(row.entrant.number), round, has_it},
        fmt::format("{} {} in round {}.", is_own_bye ? "You" : short_name(row.entrant),
                    has_it ? "will play" : "will have a bye", *round));
}

void toggle_own_bye(TournamentScreen& screen, const std::string& round) {
    const auto& you = screen.page().you;
    if (!you) return screen.context().warn("Enter the tournament first.");
    toggle_bye(screen, *you, round, true);
}

/// The row of the one who is named, or else the marked one. Null, and the organiser is told, if there is none.
const proto::StandingsRow* row_meant(TournamentScreen& screen, const std::string& name) {
    if (name.empty()) {
        const auto* marked = screen.context().is_text_mode() ? nullptr : screen.cursor().standing();
        if (marked == nullptr) screen.context().warn("Mark the entrant in the standings, or give their name.");
        return marked;
    }
    const auto entrant = entrant_named(screen, name);
    if (!entrant) return nullptr;
    for (const proto::StandingsRow& row : screen.page().standings) {
        if (row.entrant.number == entrant->number) return &row;
    }
    screen.context().warn("Turn to that entrant's page of the standings first.");
    return nullptr;
}

void withdraw_other(TournamentScreen& screen, const std::string& name) {
    const proto::StandingsRow* row = row_meant(screen, name);
    if (row == nullptr) return;
    screen.context().confirm(fmt::format("Withdraw {}?", full_name(row->entrant)), [&screen, entrant = row->entrant] {
        screen.ask(proto::WithdrawFromTournament{screen.code(), entrant.number},
                   short_name(entrant) + " is withdrawn.");
    });
}

void bring_back(TournamentScreen& screen, const std::string& name) {
    if (const proto::StandingsRow* row = row_meant(screen, name))
        screen.ask(proto::EnterTournament{screen.code(), row->entrant.number},
                   short_name(row->entrant) + " is back in.");
}

void toggle_others_bye(TournamentScreen& screen, const std::string& name) {
    if (const proto::StandingsRow* row = row_meant(screen, name)) toggle_bye(screen, *row, "", false);
}

/// A number of three digits or more after the name is a rating.
bool add_entrant(TournamentScreen& screen, const std::string& typed) {
    proto::AddEntrant request{screen.code(), typed};
    if (const std::size_t blank = typed.find_last_of(" \t"); blank != std::string::npos) {
        if (const auto number = text::to_integer<int>(typed.substr(blank + 1)); number >= 100) {
            request.rating = number;
            request.name = text::trim(typed.substr(0, typed.find_last_not_of(" \t,;", blank) + 1));
        }
    }
    return screen.ask(request, request.name + " is entered.");
}

/// The line comes back for the next name, so that a field can be typed in one go.
void ask_for_entrants(TournamentScreen& screen) {
    ask_for_line(screen.context(), "Name, and any rating: ", [&screen](const std::string& typed) {
        if (add_entrant(screen, typed)) ask_for_entrants(screen);
        return false;
    });
}

}  // namespace

std::optional<proto::ShownEntrant> entrant_named(const TournamentScreen& screen, std::string_view typed) {
    typed = text::trim(typed);
    const int number = typed.starts_with('#') ? text::to_integer<int>(typed.substr(1)).value_or(0) : 0;
    const std::string wanted = text::unaccented(typed);
    std::vector<proto::ShownEntrant> exact;
    std::vector<proto::ShownEntrant> partial;
    for (const auto& [own_number, entrant] : entrants_on(screen.page())) {
        const std::string account = text::unaccented(entrant.name);
        const std::string real = text::unaccented(entrant.real_name.value_or(entrant.name));
        if (own_number == number || account == wanted) return entrant;
        if (real == wanted) exact.push_back(entrant);
        if (fmt::format(" {} {}", account, real).find(" " + wanted) != std::string::npos) partial.push_back(entrant);
    }
    if (number > 0) return proto::ShownEntrant{.number = number, .name = std::string(typed)};
    const auto& found = exact.empty() ? partial : exact;
    if (found.size() == 1) return found.front();
    screen.context().warn(
        fmt::format("{} on this page is called {}. A number from the standings, such as #3, will do too.",
                    found.empty() ? "Nobody" : "More than one", text::quoted(typed)));
    return std::nullopt;
}

void add_own_entry(CommandTable& commands) {
    commands.add<TournamentScreen>("at a tournament",
                                   {
                                       {"enter", {key('e')}, "Join it, or come back", enter_self},
                                       {"pause", {key('p')}, "Sit out until you come back", pause_self},
                                       {"withdraw", {key('w')}, "Leave it", withdraw_self},
                                       {"bye [ROUND]", {key('b')}, "Ask for a bye, or take that back", toggle_own_bye},
                                   });
}

void add_others_entries(CommandTable& commands) {
    const auto add = [](TournamentScreen& screen, const std::string& typed) {
        if (typed.empty()) return ask_for_entrants(screen);
        add_entrant(screen, typed);
    };
    commands.add<TournamentScreen>(
        organisers_place,
        {
            {"add [NAME]", {key('a')}, "Add entrants; a rating may follow", add},
            {"remove [NAME]", {key('W')}, "Withdraw an entrant", withdraw_other},
            {"restore [NAME]", {key('R')}, "Bring one back", bring_back},
            {"give-bye [NAME]", {key('B')}, "A bye in the next round, or none", toggle_others_bye},
        },
        is_run_by_player);
}

}  // namespace chess::client
