#include "server/domain/tournaments/news.hpp"

#include <fmt/format.h>

#include "common/base/overloaded.hpp"

namespace chess::server::tournaments {
namespace {

class NewsWriter {
public:
    explicit NewsWriter(const Director& director) : director_(director), tournament_(director.tournament()) {}

    void operator()(const AttendanceChanged& changed) {
        if (changed.attendance == Attendance::no_show)
            tell(changed.entrant, "you missed your game, and are left out until you join again.");
    }

    void operator()(const BoardsOpened& opened) {
        const int round = tournament_.rounds_begun();
        int number = 0;
        for (const Seating& board : opened.boards) {
            ++number;
            if (board.game) continue;
            if (!board.black) {
                tell(board.white, fmt::format("you have the bye in round {}.", round));
            } else if (tournament_.board({round, number}).is_pending()) {
                tell(board.white, fmt::format("in round {} you have White on board {}.", round, number));
                tell(*board.black, fmt::format("in round {} you have Black on board {}.", round, number));
            }
        }
    }

    void operator()(const Scored& scored) {
        const Board& board = tournament_.board({scored.round, scored.board});
        for (const EntrantNumber entrant : {board.white, board.black.value_or(board.white)}) {
            if (board.result_for(entrant) == proto::RoundResult::forfeit_win)
                tell(entrant, "your opponent did not come, so you win by forfeit.");
            if (scored.result == BoardResult::voided) tell(entrant, "your game has been voided.");
        }
    }

    void operator()(const Finished& /*finished*/) {
        const Standings standings = director_.standings();
        for (const Standing& row : standings.rows()) {
            tell(row.entrant, tournament_.rounds_begun() == 0
                                  ? "it has been called off."
                                  : fmt::format("it is over. You are number {} of {}, with a score of {}.", row.rank,
                                                standings.rows().size(), row.points));
        }
    }

    void operator()(const auto& /*other*/) {}

    std::vector<News> take() { return std::move(news_); }

private:
    void tell(EntrantNumber number, std::string_view words) {
        if (const auto& player = tournament_.entrant(number).player)
            news_.push_back({player->id, fmt::format("{}: {}", tournament_.terms().name, words)});
    }

    const Director& director_;
    const Tournament& tournament_;
    std::vector<News> news_;
};

}  // namespace

std::vector<News> news_of(const Change& change, const Director& director) {
    NewsWriter writer(director);
    std::visit(writer, change);
    return writer.take();
}

std::string act_of(const Change& change, const Tournament& tournament) {
    const int next_round = tournament.rounds_begun() + 1;
    const auto named = [&](EntrantNumber number) { return tournament.entrant(number).name(); };
    const std::string act = std::visit(
        Overloaded{[](const Created&) -> std::string { return "created it"; },
                   [](const Entered& entered) { return "entered " + entered.entry.name(); },
                   [&](const AttendanceChanged& changed) {
                       return fmt::format("marked {} as {}", named(changed.entrant), name_of(changed.attendance));
                   },
                   [&](const ByeChanged& bye) {
                       return fmt::format("{} the bye of {} in round {}", bye.granted ? "granted" : "cancelled",
                                          named(bye.entrant), bye.round);
                   },
                   [&](const PairingFailed&) { return fmt::format("found no pairing for round {}", next_round); },
                   [&](const RoundBegan&) { return fmt::format("started round {}", next_round); },
                   [&](const Scored& scored) {
                       const auto& before = tournament.board({scored.round, scored.board}).result;
                       return fmt::format("set board {} of round {} to {}{}", scored.board, scored.round,
                                          name_of(scored.result),
                                          before ? fmt::format(", from {}", name_of(*before)) : "");
                   },
                   [](const Finished&) -> std::string { return "ended it"; },
                   [](const Published& published) -> std::string {
                       return published.published ? "published it" : "unpublished it";
                   },
                   [&](const auto& /*pairings*/) { return fmt::format("set the pairings of round {}", next_round); }},
        change);
    return fmt::format("{} ({}): {}", tournament.terms().name, tournament.code().str(), act);
}

}  // namespace chess::server::tournaments
