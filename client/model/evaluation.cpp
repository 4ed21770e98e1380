#include "client/model/evaluation.hpp"

#include "common/chess/legality.hpp"
#include "common/chess/move_command.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

double winning_chances(const std::optional<Evaluation>& evaluation) {
    return evaluation.value_or(Evaluation()).advantage.value_or(Advantage()).winning_chances();
}

std::vector<Move> moves_of(const Evaluation& evaluation, Position position, std::size_t most) {
    std::vector<Move> moves;
    for (const std::string& uci : evaluation.line) {
        const auto request = parse_uci(uci);
        const MoveResult move = resolve(position, request.value_or(MoveRequest()));
        if (!request || !move || moves.size() == most) break;
        position = after(position, moves.emplace_back(*move));
    }
    return moves;
}

std::optional<Evaluation> final_evaluation(const Position& position) {
    const auto ending = ending_of(position);
    if (!ending) return std::nullopt;
    return Evaluation{.advantage = ending->winner ? Advantage::mate(ending->winner == Color::white, 0) : Advantage()};
}

}  // namespace chess::client
