#include "server/service/games/game_requests.hpp"

#include <tuple>

#include <fmt/format.h>

#include "server/domain/match/opening.hpp"

namespace chess::server {
namespace {

/// Whether the player would take the free seat of a listed invitation, or of a challenge to them. One who has the code
/// of a private invitation has been asked in person.
bool blocks_count_in(const Match& match, const PlayerId& joiner) {
    if (match.status() != Status::waiting || match.players().empty() || match.color_of(joiner)) return false;
    const Opened& terms = match.terms();
    return terms.challenged ? terms.challenged->id == joiner : !terms.is_private;
}

/// The greater, the more there is to see: a clock comes first, days a move last, and then the latest move decides.
auto liveliness_of(const Match& match) {
    return std::tuple(match.clock().has_value(), !match.terms().days, match.turn_began().wall);
}

}  // namespace

template <class Reply>
void GameRequests::start_watching(const Match& match, const Call<Reply>& call, Reply reply) {
    broadcaster_.add_spectator(match.code(), call.session());
    games_.on_spectators_changed(match.code());
    call.accept(std::move(reply));
    games_.brief(match, call.session());
}

void GameRequests::handle(const proto::Create& request, const Call<proto::CreateReply>& call) {
    const Variant* variant = access_.variant_for(request, call);
    if (variant == nullptr || !access_.check_room_for_game(call)) return;
    Decision opening = open_invitation(request, *variant, call.session().player(), random_);
    if (!opening) return call.refuse(opening.error());
    games_.open(counted_against(call.session().origin(), std::move(*opening)), call);
}

void GameRequests::handle(const proto::Join& request, const Call<proto::JoinReply>& call) {
    access_.with_game(request.game, call, [this, call](GameActor& actor) {
        const Match& match = actor.match();
        if (!blocks_count_in(match, call.session().player().id)) return take_seat(actor, call);
        access_.others().unless_blocked(match.players().front(), call, [this, call, game = match.code()] {
            access_.with_game(game, call, [this, call](GameActor& found) { take_seat(found, call); });
        });
    });
}

void GameRequests::handle(const proto::Watch& request, const Call<>& call) {
    if (!check_room_to_watch(call)) return;
    access_.with_game(request.game, call, [this, call](GameActor& actor) { start_watching(actor.match(), call, {}); });
}

void GameRequests::handle(const proto::WatchPlayer& request, const Call<proto::CreateReply>& call) {
    if (!check_room_to_watch(call)) return;
    access_.others().with_named(request.name, call, [this, call](const PlayerInfo& player) {
        const Match* match = game_to_watch(player.id, call.session());
        if (match == nullptr)
            return call.refuse({ErrorCode::no_such_game, player.name + " is not playing a public game."});
        start_watching(*match, call, {.game = match->code()});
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

void GameRequests::take_seat(GameActor& actor, const Call<proto::JoinReply>& call) {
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
}

bool GameRequests::check_room_to_watch(const AnyCall& call) const {
    const int most = limits_.watched_per_connection;
    if (call.session().origin().trusted || std::cmp_less(broadcaster_.games_watched_by(call.session()), most))
        return true;
    call.refuse({ErrorCode::rate_limited, fmt::format("A connection may watch {} games at once.", most)});
    return false;
}

const Match* GameRequests::game_to_watch(const PlayerId& player, const Session& session) const {
    const Match* best = nullptr;
    for (const GameCode& game : players_.games_of(player)) {
        const GameActor* actor = games_.find(game);
        if (actor == nullptr || !games_.is_listed(game)) continue;
        const Match& match = actor->match();
        if (match.status() != Status::active || !session.can_show(GameKind::of(match.terms()))) continue;
        if (best == nullptr || liveliness_of(match) > liveliness_of(*best)) best = &match;
    }
    return best;
}

}  // namespace chess::server
