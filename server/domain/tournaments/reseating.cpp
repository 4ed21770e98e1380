#include "server/domain/tournaments/reseating.hpp"

#include <algorithm>

namespace chess::server::tournaments {

Seatings reseated(const Seatings& boards, const Seating& wanted) {
    Seatings result;
    std::vector<std::size_t> vacated;
    std::vector<EntrantNumber> left;  // Anyone who had White comes first, and so keeps it.
    for (const Seating& board : boards) {
        if (!wanted.has(board.white) && !(board.black && wanted.has(*board.black))) {
            result.push_back(board);
            continue;
        }
        vacated.push_back(result.size());
        if (!wanted.has(board.white)) left.insert(left.begin(), board.white);
        if (board.black && !wanted.has(*board.black)) left.push_back(*board.black);
    }
    const auto is_game = [](const Seating& board) { return board.black.has_value(); };
    if (const auto bye = std::ranges::find_if_not(result, is_game); left.size() == 1 && bye != result.end()) {
        left.push_back(bye->white);
        result.erase(bye);
    }
    const auto put = [&](const Seating& board, std::size_t index) {
        result.insert(result.begin() + static_cast<std::ptrdiff_t>(std::min(index, result.size())), board);
    };
    if (!left.empty()) {
        put({.white = left.front(), .black = left.size() > 1 ? std::optional(left.back()) : std::nullopt},
            vacated.back());
    }
    put(wanted, vacated.empty() ? result.size() : vacated.front());
    Seatings byes_last;
    std::ranges::copy_if(result, std::back_inserter(byes_last), is_game);
    std::ranges::remove_copy_if(result, std::back_inserter(byes_last), is_game);
    return byes_last;
}

}  // namespace chess::server::tournaments
