#include "client/screens/tournaments/rounds.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "client/core/dialogs/choices.hpp"
#include "client/core/dialogs/prompt.hpp"
#include "client/screens/tournaments/entries.hpp"
#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {
namespace {

using proto::BoardResult;

struct ResultKey {
    BoardResult result;
    char letter;
    std::string_view meaning;
};

constexpr std::array<ResultKey, 7> result_keys{{
    {BoardResult::white_wins, '1', "White won"},
    {BoardResult::draw, '=', "A draw"},
    {BoardResult::black_wins, '0', "Black won"},
    {BoardResult::black_forfeits, '+', "White won by forfeit"},
    {BoardResult::white_forfeits, '-', "Black won by forfeit"},
    {BoardResult::both_forfeit, 'F', "Both forfeited"},
    {BoardResult::voided, 'v', "Void: nobody scores"},
}};

/// By its key, or as results are written.
std::optional<BoardResult> read_result(const std::string& typed) {
    std::string word = text::lowercase(typed);
    std::erase(word, ' ');
    std::ranges::replace(word, ':', '-');
    constexpr std::array<std::string_view, 6> draws{"1/2", "½", "½-½", "0.5-0.5", "=-=", "draw"};
    if (std::ranges::count(draws, word) > 0) return BoardResult::draw;
    for (const ResultKey& entry : result_keys) {
        if (word == name_of(entry.result) || word == std::string(1, text::to_lower(entry.letter))) return entry.result;
    }
    return std::nullopt;
}

std::string board_text(const proto::ShownBoard& board) {
    return fmt::format("Board {}, {} v {}", board.board, short_name(board.white),
                       board.black ? short_name(*board.black) : "bye");
}

/// A first result from a real board goes at once. Whatever undoes something is asked about first.
void set_result(TournamentScreen& screen, int round, const proto::ShownBoard& board, BoardResult result) {
    const std::string change = fmt::format("{}: {}", board_text(board), name_of(result));
    const auto send = [&screen, change, request = proto::SetResult{screen.code(), round, board.board, result}] {
        return screen.ask(request, change + ".");
    };
    if (board.result == result) {
        screen.context().say(change + " already.");
    } else if (board.result) {
        screen.context().confirm(fmt::format("{}, in place of {}?", change, name_of(*board.result)), send);
    } else if (board.game) {
        screen.context().confirm(change + "? That ends their game.", send);
    } else if (const auto* marked = screen.cursor().board();
               send() && marked != nullptr && marked->board == board.board) {
        screen.cursor().move_to_open_board();
    }
}

const proto::ShownBoard* marked_board(TournamentScreen& screen) {
    const proto::ShownBoard* board = screen.cursor().board();
    if (board == nullptr) screen.context().warn("Mark a board in the pairings first.");
    return board;
}

void offer_results(TournamentScreen& screen) {
    const proto::ShownBoard* board = marked_board(screen);
    if (board == nullptr) return;
    Menu menu;
    for (const ResultKey& entry : result_keys) {
        menu.push_back({std::string(entry.meaning), fmt::format("{:>7}   {}", name_of(entry.result), entry.letter),
                        [&screen, round = screen.page().round, chosen = *board, result = entry.result] {
                            set_result(screen, round, chosen, result);
                        }});
    }
    show_choices(screen.context(), board_text(*board),
                 fmt::format("Round {}. In the pairings, each has the key shown.", screen.page().round),
                 std::move(menu));
}

void type_result(TournamentScreen& screen, const std::string& arguments) {
    if (arguments.empty()) return offer_results(screen);
    const TypedCommand words(arguments);
    const auto number = text::to_integer<int>(words.name);
    const auto result = read_result(words.arguments);
    if (!number || !result)
        return screen.context().warn(
            "Give a board, and 1-0, 1/2-1/2, 0-1, +/-, -/+, -/- or void. Such as: result 3 1-0");
    const proto::TournamentPage& page = screen.page();
    const auto board = std::ranges::find(page.boards, *number, &proto::ShownBoard::board);
    if (board == page.boards.end()) return screen.context().warn("This page of the pairings has no such board.");
    set_result(screen, page.round, *board, *result);
}

bool seat_pair(TournamentScreen& screen, const std::string& typed) {
    constexpr std::string_view versus = " v ";
    const std::size_t split = typed.find(versus);
    if (split == std::string::npos) return screen.context().check("Type it as: WHITE v BLACK, or NAME v bye");
    const std::string second(text::trim(typed.substr(split + versus.size())));
    const bool is_bye = text::lowercase(second) == "bye";
    const auto white = entrant_named(screen, typed.substr(0, split));
    const auto black = is_bye || !white ? std::nullopt : entrant_named(screen, second);
    if (!white || (!is_bye && !black)) return false;
    if (screen.cursor().view() != TournamentView::pairings) screen.cursor().turn_to_round(screen.page().summary.round);
    return screen.ask(
        proto::SetPairing{screen.code(), white->number, black ? std::optional(black->number) : std::nullopt},
        fmt::format("Seated: {} v {}.", short_name(*white), black ? short_name(*black) : "bye"));
}

void change_pairing(TournamentScreen& screen, const std::string& typed) {
    take_or_ask(screen.context(), typed,
                "WHITE v BLACK, or NAME v bye: ", std::bind_front(seat_pair, std::ref(screen)));
}

void show_next_round(TournamentScreen& screen) {
    if (!is_arena(screen.page().summary)) screen.cursor().turn_to_round(screen.page().summary.round);
}

void pair_round(TournamentScreen& screen) {
    const auto pair = [&screen] {
        if (screen.ask(proto::PairRound{{screen.code()}})) show_next_round(screen);
    };
    if (screen.page().summary.status != proto::TournamentStatus::paired) return pair();
    screen.context().confirm("Pair this round anew, and drop any changes to it?", pair);
}

void start_round(TournamentScreen& screen) {
    const proto::TournamentSummary& summary = screen.page().summary;
    const int round = summary.round + (summary.status == proto::TournamentStatus::paired ? 0 : 1);
    screen.context().confirm(is_arena(summary) ? "Start the arena?" : fmt::format("Start round {}?", round), [&screen] {
        if (screen.ask(proto::StartRound{{screen.code()}})) show_next_round(screen);
    });
}

void end_tournament(TournamentScreen& screen) {
    screen.context().confirm("End this tournament as it stands? That cannot be undone.", [&screen] {
        if (screen.ask(proto::EndTournament{{screen.code()}})) screen.cursor().show(TournamentView::standings);
    });
}

void toggle_publishing(TournamentScreen& screen) {
    if (screen.page().published) {
        screen.ask(proto::PublishTournament{screen.code(), false}, "Only members see real names now.");
        return;
    }
    screen.context().confirm("Show the entrants' real names to guests too?",
                             [&screen] { screen.ask(proto::PublishTournament{screen.code()}, "It is published."); });
}

}  // namespace

void add_running_of_rounds(CommandTable& commands) {
    std::vector<CommandRow<TournamentScreen>> rows{
        {"pair", {key('r')}, "Pair the next round, to look it over", pair_round},
        {"seat [A v B]", {key('x')}, "Change a pairing, or pair by hand", change_pairing},
        {"begin", {key('g')}, "Start the next round, or the arena", start_round},
        {"result [N 1-0]", {}, "Set or correct a board's result", type_result},
    };
    for (const ResultKey& entry : result_keys) {
        rows.push_back({"",
                        {key(static_cast<char32_t>(entry.letter))},
                        entry.meaning,
                        [result = entry.result](TournamentScreen& screen) {
                            if (const auto* board = marked_board(screen))
                                set_result(screen, screen.page().round, *board, result);
                        }});
    }
    rows.push_back({"end", {key('E')}, "End the tournament as it stands", end_tournament});
    rows.push_back({"publish", {}, "Show real names to guests, or stop", toggle_publishing});
    commands.add<TournamentScreen>(organisers_place, rows, is_run_by_player);
    commands.add<TournamentScreen>(
        "on a board that has no game here, for an organiser", {{"", {Key::enter}, "Choose its result", offer_results}},
        [](const TournamentScreen& screen) {
            const proto::ShownBoard* board = screen.cursor().board();
            return is_run_by_player(screen) && board != nullptr && board->black && !board->game;
        });
}

}  // namespace chess::client
