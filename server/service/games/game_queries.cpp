#include "server/service/games/game_queries.hpp"

namespace chess::server {

void GameQueries::handle(const proto::GetState& request, const Call<proto::StateReply>& call) {
    access_.with_game(request.game, call, [this, call](GameActor& actor) {
        call.accept({broadcaster_.state_to_tell(actor.match(), Detail::full, scheduler_.now())});
    });
}

void GameQueries::handle(const proto::GetOngoing& /*request*/, const Call<proto::Ongoing>& call) {
    const Session& session = call.session();
    const Moment now = scheduler_.now();
    proto::Ongoing ongoing{.challenges = challenges_.waiting_for(session)};
    for (const GameCode& game : players_.games_of(session.player().id)) {
        if (ongoing.states.size() == proto::Ongoing::most_games) break;
        const GameActor* actor = games_.find(game);
        if (actor != nullptr && session.can_show(GameKind::of(actor->match().terms())))
            ongoing.states.push_back(outline_of(actor->match(), now));
    }
    call.accept(std::move(ongoing));
}

void GameQueries::handle(const proto::GetChat& request, const Call<proto::GameChat>& call) {
    // By way of the game, so that a wrong code is refused, and counts as one.
    access_.with_game(request.game, call, [this, call](GameActor& actor) {
        proto::GameChat longest;
        for (Session* session : players_.sessions_of(call.session().player().id)) {
            auto heard = session->heard_chat().said_in(actor.match().code());
            if (heard.size() > longest.chat.size()) longest.chat = std::move(heard);
        }
        call.accept(std::move(longest));
    });
}

}  // namespace chess::server
