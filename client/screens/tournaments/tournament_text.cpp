#include "client/screens/tournaments/tournament_text.hpp"

#include <array>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/wording/time_text.hpp"

namespace chess::client {
namespace {

std::string own_board_text(const proto::TournamentPage& page, proto::EntrantNumber me) {
    for (const proto::ShownBoard& board : page.boards) {
        if (board.result || page.round != page.summary.round) continue;
        const auto& black = board.black;
        if (board.white.number == me && !black) return "You have the bye.";
        if (board.white.number == me && black)
            return fmt::format("Board {}, White against {}.", board.board, short_name(*black));
        if (black && black->number == me)
            return fmt::format("Board {}, Black against {}.", board.board, short_name(board.white));
    }
    const bool waits = is_arena(page.summary) && page.summary.status == proto::TournamentStatus::playing;
    return waits ? "Your next game opens by itself." : "";
}

}  // namespace

std::string format_text(proto::TournamentFormat format) {
    return std::array{"Swiss", "Round robin", "Double round robin", "Arena"}.at(static_cast<std::size_t>(format));
}

std::string terms_text(const proto::TournamentTerms& terms, const VariantList& variants) {
    std::vector parts{format_text(terms.format)};
    if (terms.rounds) parts.push_back(count_text(*terms.rounds, "round"));
    if (terms.minutes) parts.push_back(count_text(*terms.minutes, "minute"));
    if (terms.clock || !terms.over_the_board) parts.push_back(describe(terms.clock));
    if (terms.variant != Variant::standard) parts.push_back(variants.title_of(terms.variant));
    if (terms.rated) parts.emplace_back("rated");
    if (terms.over_the_board) parts.emplace_back("over the board");
    if (terms.site) parts.push_back("at " + *terms.site);
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string stage_text(const proto::TournamentSummary& summary) {
    using enum proto::TournamentStatus;
    const std::string round = fmt::format("Round {} of {}", summary.round, summary.rounds);
    switch (summary.status) {
        case entering: return "Open for entries";
        case paired: return round + " is paired";
        case playing: return is_arena(summary) ? "Under way" : round;
        case between_rounds: return round + " is over";
        case stuck: return "No legal pairing is left";
        case finished: break;
    }
    return "Finished";
}

std::string due_text(const proto::TournamentSummary& summary) {
    using proto::TournamentStatus;
    if (summary.status == TournamentStatus::entering) return "Starts";
    if (is_arena(summary)) return "Ends";
    return fmt::format("Round {} starts", summary.round + (summary.status == TournamentStatus::paired ? 0 : 1));
}

std::string short_name(const proto::ShownEntrant& entrant) {
    return entrant.real_name.value_or(entrant.name) + (entrant.bot ? " (bot)" : "");
}

std::string full_name(const proto::ShownEntrant& entrant) {
    const std::string name = short_name(entrant);
    return entrant.real_name.value_or(entrant.name) == entrant.name ? name : fmt::format("{} ({})", name, entrant.name);
}

std::string absence_text(proto::Attendance attendance) {
    return std::array{"", "paused", "no-show", "withdrawn"}.at(static_cast<std::size_t>(attendance));
}

std::string own_text(const proto::TournamentPage& page) {
    if (!page.you) return "";
    const proto::StandingsRow& you = *page.you;
    const bool has_begun = !you.cells.empty();
    std::vector<std::string> parts{has_begun ? fmt::format("Your place: {}. Points: {}.", you.rank, you.entrant.points)
                                             : "You have entered."};
    if (page.summary.status == proto::TournamentStatus::finished) return parts.front();
    if (you.attendance != proto::Attendance::present) {
        parts = {std::array{"", "You have paused.", "You missed a game, and are left out.", "You have withdrawn."}.at(
            static_cast<std::size_t>(you.attendance))};
    } else {
        parts.push_back(own_board_text(page, you.entrant.number));
    }
    if (!you.byes.empty()) parts.push_back(fmt::format("Bye in round {}.", fmt::join(you.byes, ", ")));
    if (you.streak) parts.emplace_back("It counts double.");
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " "));
}

}  // namespace chess::client
