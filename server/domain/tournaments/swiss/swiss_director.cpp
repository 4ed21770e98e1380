#include "server/domain/tournaments/swiss/swiss_director.hpp"

#include <fmt/format.h>

#include "server/domain/tournaments/swiss/dutch.hpp"

namespace chess::server::tournaments {

int SwissDirector::most_entrants() const {
    return largest_swiss_field;
}

Ruling SwissDirector::admit(EntrantNumber entrant) const {
    if (tournament().find(entrant) == nullptr && tournament().rounds_begun() == rounds())
        return refuse("The last round has begun, so it is too late to enter.");
    return Changes{};
}

Ruling SwissDirector::grant_bye(const Entrant& entrant, const AskBye& wish) const {
    const int paired = tournament().rounds_paired();
    const int round = wish.round.value_or(paired + 1);
    if (round < 1 || round > rounds()) return refuse(fmt::format("That tournament has rounds 1 to {}.", rounds()));
    if (round <= paired) return refuse(fmt::format("Round {} has been paired already.", round));
    if (entrant.attendance == Attendance::withdrawn) return refuse(entrant.name() + " has withdrawn.");
    if (entrant.byes.contains(round) != wish.cancel) return Changes{};
    return Changes{ByeChanged{.entrant = entrant.number, .round = round, .granted = !wish.cancel}};
}

PairingJob SwissDirector::pairing_job() const {
    Crosstable table = crosstable();
    std::vector<EntrantNumber> order = starting_order();
    const int round = table.rounds_begun + 1;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Entrant& entrant = tournament().entrant(order[i]);
        if (!entrant.is_present() || entrant.byes.contains(round))
            table.rows[i].rounds.push_back({absence(entrant, round)});
    }
    return [table = std::move(table), order = std::move(order)] {
        const auto pairs = pair_swiss(table);
        return pairs ? TakePairing{.boards = seatings_of(*pairs, order)} : TakePairing{};
    };
}

RoundResult SwissDirector::absence(const Entrant& entrant, int round) const {
    const auto bye = entrant.byes.find(round);
    const bool scores = bye != entrant.byes.end() && round < rounds() &&
                        std::distance(entrant.byes.begin(), bye) < most_half_point_byes;
    return scores ? RoundResult::half_bye : RoundResult::absent;
}

}  // namespace chess::server::tournaments
