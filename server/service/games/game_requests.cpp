#include "server/service/games/game_requests.hpp"

#include <fmt/format.h>

#include "server/domain/match/opening.hpp"

namespace chess::server {

void GameRequests::handle(const proto::Create& request, const Call<proto::CreateReply>& call) {
    if (!access_.check_room_for_game(call)) return;
    Decision opening = open_invitation(request, call.session().player(), random_);
    if (!opening) return call.refuse(opening.error());
    games_.open(counted_against(call.session().origin(), std::move(*opening)), call);
}

void GameRequests::handle(const proto::Join& request, const Call<proto::JoinReply>& call) {
    access_.with_game(request.game, call, [this, call](GameActor& actor) {
        const PlayerInfo& player = call.session().player();
        const bool returning = actor.match().color_of(player.id).has_value();
        if (!returning && actor.match().status() == Status::waiting && !access_.check_room_for_player(call)) return;
        actor.submit(TakeSeat{players_.introduce(player, actor.match().terms().stake())}, call.arrival(),
                     [this, call, returning, &match = actor.match()](const auto& refusal) {
                         if (refusal) return call.refuse(*refusal);
                         call.accept({.game = match.code(),
                                      .color = match.color_of(call.session().player().id).value_or(Color::white)});
                         // Taking a seat tells everyone anyway.
                         if (returning) games_.brief(match, call.session());
                     });
    });
}

void GameRequests::handle(const proto::Watch& request, const Call<>& call) {
    const int most = limits_.watched_per_connection;
    if (!call.session().origin().trusted &&
        std::cmp_greater_equal(broadcaster_.games_watched_by(call.session()), most)) {
        return call.refuse({ErrorCode::rate_limited, fmt::format("A connection may watch {} games at once.", most)});
    }
    access_.with_game(request.game, call, [this, call](GameActor& actor) {
        broadcaster_.add_spectator(actor.match().code(), call.session());
        games_.on_spectators_changed(actor.match().code());
        call.accept();
        games_.brief(actor.match(), call.session());
    });
}

void GameRequests::handle(const proto::Unwatch& request, const Call<>& call) {
    if (broadcaster_.is_watching(request.game, call.session())) {
        broadcaster_.remove_spectator(request.game, call.session());
        games_.on_spectators_changed(request.game);
    }
    call.accept();
}

void GameRequests::handle(const proto::PlayMove& request, const Call<>& call) {
    access_.submit(request.game,
                   PlayMove{.player = call.session().player().id, .typed = request.move, .seen = request.rev}, call);
}

void GameRequests::handle(const proto::Resign& request, const Call<>& call) {
    access_.submit(request.game, Resign{call.session().player().id}, call);
}

void GameRequests::handle(const proto::Abort& request, const Call<>& call) {
    access_.submit(request.game, Abort{call.session().player().id}, call);
}

void GameRequests::handle(const proto::Offer& request, const Call<>& call) {
    const MakeOffer offer{call.session().player().id, request.kind};
    if (request.kind == OfferKind::rematch) return access_.submit_rematch(request.game, offer, call);
    access_.submit(request.game, offer, call);
}

void GameRequests::handle(const proto::Accept& request, const Call<>& call) {
    const AnswerOffer answer{.player = call.session().player().id, .kind = request.kind, .accepts = true};
    if (request.kind == OfferKind::rematch) return access_.submit_rematch(request.game, answer, call);
    access_.submit(request.game, answer, call);
}

void GameRequests::handle(const proto::Decline& request, const Call<>& call) {
    access_.submit(request.game,
                   AnswerOffer{.player = call.session().player().id, .kind = request.kind, .accepts = false}, call);
}

void GameRequests::handle(const proto::Claim& request, const Call<>& call) {
    access_.submit(request.game, Claim{.player = call.session().player().id, .draw = request.draw}, call);
}

void GameRequests::handle(const proto::GoBerserk& request, const Call<>& call) {
    access_.submit(request.game, GoBerserk{call.session().player().id}, call);
}

}  // namespace chess::server
