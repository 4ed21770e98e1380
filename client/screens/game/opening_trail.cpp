#include "client/screens/game/opening_trail.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "client/model/index/main_lines.hpp"
#include "client/model/wording/opening_text.hpp"

namespace chess::client {

void OpeningTrail::take_state() {
    const int ply = std::min(game_.game().ply(), OpeningBook::deepest_ply);
    told_.erase(told_.upper_bound(ply), told_.end());  // After a takeback.
    if (const auto& opening = game_.state().opening) told_[ply] = *opening;
}

void OpeningTrail::look_back() {
    if (told_.empty() || !game_.is_finished() || !context_.openings().empty() || !context_.session().is_online() ||
        std::exchange(has_asked_, true))
        return;
    const auto take = [this](const proto::ReplayReply& reply) {
        for (int ply = 0; const proto::ReplayPosition& position : reply.positions) {
            if (position.opening && ply <= OpeningBook::deepest_ply) told_[ply] = *position.opening;
            ++ply;
        }
    };
    // The game can be stepped through without names, so a refusal is no news.
    context_.send(proto::GetReplay{game_.code()}, {life_.guard(take), [](const proto::Error& /*refusal*/) {}});
}

std::string OpeningTrail::name_at(int ply) const {
    if (!game_.is_finished() && context_.obstacle_to_help()) return "";
    // Offline, the book that the player chose counts for more than the private server's.
    const bool prefers_book = context_.session().is_offline() && !context_.openings().empty();
    if (const auto later = told_.upper_bound(ply); later != told_.begin() && !prefers_book)
        return label_of(std::prev(later)->second);
    const Game& game = game_.game();
    if (game.ply() == 0 || game_.variant() != Variant::standard) return "";
    MainLine line{.start = game.position_at(0)};
    for (const MoveCommand& played : std::span(game.history()).first(static_cast<std::size_t>(ply)))
        line.moves.push_back(played.move());
    const Opening* opening = line.opening_in(context_.openings());
    return opening != nullptr ? label_of(*opening) : "";
}

}  // namespace chess::client
