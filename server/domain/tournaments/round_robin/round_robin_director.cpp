#include "server/domain/tournaments/round_robin/round_robin_director.hpp"

#include <algorithm>

#include "server/domain/tournaments/round_robin/berger.hpp"

namespace chess::server::tournaments {

int RoundRobinDirector::rounds() const {
    const int players = static_cast<int>(starting_order().size());
    return players < 2 ? 0 : berger_rounds(players) * (is_double() ? 2 : 1);
}

Ruling RoundRobinDirector::admit(EntrantNumber entrant) const {
    std::vector<EntrantNumber> draw = tournament().draw();
    if (draw.empty() || std::ranges::count(draw, entrant) > 0) return Changes{};
    if (tournament().rounds_begun() == 0) return Changes{Drawn{}, Paired{}};  // Round 1 has to be paired again.
    if (draw.size() % 2 == 0) return refuse("That round robin has begun, and has no place free.");
    draw.push_back(entrant);
    return Changes{Drawn{std::move(draw)}};
}

Ruling RoundRobinDirector::pair_by_hand(const Seating& board) const {
    if (tournament().draft().empty()) return refuse("Pair the round by the tables first, and then change it.");
    return RoundsDirector::pair_by_hand(board);
}

std::vector<EntrantNumber> RoundRobinDirector::starting_order() const {
    return tournament().rounds_begun() == 0 ? tournament().seeding() : tournament().draw();
}

PairingJob RoundRobinDirector::pairing_job() const {
    return [order = starting_order(), round = tournament().rounds_begun() + 1, twice = is_double()] {
        return TakePairing{.boards = seatings_of(berger_round(static_cast<int>(order.size()), round, twice), order),
                           .draw = round == 1 ? order : std::vector<EntrantNumber>()};
    };
}

}  // namespace chess::server::tournaments
