#include "client/lichess/adapter/play.hpp"

#include <fmt/format.h>

#include "client/lichess/api/calls.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"

namespace chess::client::lichess {

void Play::handle(const proto::PlayMove& request, const Answer<proto::Done>& answer) {
    const auto on_known = [this, request, answer](const GameFeed& /*feed*/, const GameFeed::Snapshot& known) {
        using proto::ErrorCode;
        if (known.game.progress.is_over()) return answer.refuse({ErrorCode::game_over, "The game is over."});
        if (request.rev && *request.rev != revision_of(known.game.progress))
            return answer.refuse({ErrorCode::stale, "The game has moved on."});
        const Position& position = known.replay.position();
        const auto uci = parse_uci(request.move);
        const MoveResult move = uci ? resolve(position, *uci) : read_move(position, request.move);
        if (!move) return answer.refuse({ErrorCode::illegal_move, move.error().message});
        act(request.game, "move/" + to_uci(*move, position.variant()), answer);
    };
    games_.with_game(request.game, on_known, answer.on_refused());
}

void Play::handle(const proto::Resign& request, const Answer<proto::Done>& answer) const {
    act(request.game, "resign", answer);
}

void Play::handle(const proto::Claim& request, const Answer<proto::Done>& answer) const {
    act(request.game, request.draw ? "claim-draw" : "claim-victory", answer);
}

void Play::handle(const proto::Offer& offer, const Answer<proto::Done>& answer) {
    if (offer.kind == proto::OfferKind::rematch) return offer_rematch(offer.game, answer);
    act(offer.game, fmt::format("{}/yes", name_of(offer.kind)), answer);
}

void Play::handle(const proto::Accept& offer, const Answer<proto::Done>& answer) {
    handle(proto::Offer{offer}, answer);
}

void Play::handle(const proto::Decline& offer, const Answer<proto::Done>& answer) const {
    act(offer.game, fmt::format("{}/no", name_of(offer.kind)), answer);
}

void Play::handle(const proto::Say& request, const Answer<proto::Done>& answer) {
    const auto on_known = [this, request, answer](const GameFeed& feed, const GameFeed::Snapshot& /*known*/) {
        const auto on_body = [this, request, answer, comes_back = feed.is_streaming()](const std::string& /*ok*/) {
            if (!comes_back) wiring_.outlet.tell(proto::Said{request.game, wiring_.me, request.text});
            answer.accept();
        };
        wiring_.api.ask(calls::chat(feed.id(), request.text), on_body, answer.on_refused());
    };
    games_.with_game(request.game, on_known, answer.on_refused());
}

void Play::handle(const proto::Watch& request, const Answer<proto::Done>& answer) {
    const auto on_known = [answer](const GameFeed& feed, const GameFeed::Snapshot& /*known*/) {
        feed.tell();
        answer.accept();
    };
    games_.with_game(request.game, on_known, answer.on_refused());
}

void Play::act(const proto::GameCode& game, std::string_view deed, const Answer<proto::Done>& answer) const {
    const auto id = wiring_.memory.ids.find(game);
    if (!id) return answer.refuse(no_such_game(game));
    wiring_.api.ask(calls::in_game(*id, deed), answer.on_body(), answer.on_refused());
}

void Play::offer_rematch(const proto::GameCode& game, const Answer<proto::Done>& answer) {
    // The screen of the old game goes to the one that its state names.
    const auto on_issued = [this, game, answer](const proto::GameCode& rematch) {
        const auto point_to_it = [rematch, answer](GameFeed& feed, const GameFeed::Snapshot& /*known*/) {
            feed.set_rematch(rematch);
            feed.tell();
            answer.accept();
        };
        games_.with_game(game, point_to_it, answer.on_refused());
    };
    const auto on_known = [this, on_issued, answer](const GameFeed& /*feed*/, const GameFeed::Snapshot& known) {
        challenges_.ask_for_rematch(known.game, on_issued, answer.on_refused());
    };
    games_.with_game(game, on_known, answer.on_refused());
}

}  // namespace chess::client::lichess
