#include "server/service/computer/computer_games.hpp"

#include "server/domain/match/opening.hpp"

namespace chess::server {

void ComputerGames::handle(const proto::PlayComputer& request, const Call<proto::CreateReply>& call) {
    const Session& session = call.session();
    const Variant* variant = access_.variants().find_or_refuse(request.variant, call);
    if (variant == nullptr || !access_.check_room_against_computer(call, tag_of(session.origin()))) return;
    if (moves_.is_overloaded())
        return call.refuse({ErrorCode::server_full, "The computer has as many games as it can play. Try again later."});
    Decision opening = open_against_computer(request, *variant, session.player(), random_);
    if (!opening) return call.refuse(opening.error());
    games_.open(counted_against(session.origin(), std::move(*opening)), call);
}

}  // namespace chess::server
