#include "server/doors/lichess/routes/games.hpp"

#include <algorithm>

#include "common/json/writer.hpp"
#include "common/notation/uci.hpp"
#include "server/doors/lichess/shapes/game_lines.hpp"
#include "server/doors/lichess/shapes/replies.hpp"

namespace chess::server::lichess {
namespace {

void handle_offer(ApiCall& call, OfferKind kind) {
    const proto::AboutOffer about{.game = call.game(), .kind = kind};
    const bool says_yes = call.parameters().flag("accept").value_or(false);
    if (!call.check_parameters()) return;
    if (!says_yes) return call.relay(proto::Decline{about});
    call.relay(proto::Accept{about}, [&call, about](const Refusal& refusal) {
        if (refusal.code != ErrorCode::not_allowed) return call.refuse(ApiError::of(refusal));
        call.relay(proto::Offer{about}, [&call](const Refusal& why) {
            // To ask again too soon breaks a rule of the game. A 429 would make the client stop playing for a minute.
            if (why.code == ErrorCode::rate_limited) return call.refuse({HttpStatus::bad_request, why.message});
            call.refuse(ApiError::of(why));
        });
    });
}

/// The opponent then sees the move with its offer, and an offer of theirs is agreed to before the move can decline it.
void offer_draw_and_move(ApiCall& call, const proto::PlayMove& move) {
    const auto move_unless_drawn = [&call, move](const proto::Done& /*offered*/) {
        call.relay(move, [&call](const Refusal& refusal) {
            if (refusal.code == ErrorCode::game_over) return call.answer_ok();
            call.refuse(ApiError::of(refusal));
        });
    };
    // An offer that may not be made must not cost the move.
    call.ask(proto::Offer{{.game = move.game, .kind = OfferKind::draw}}, move_unless_drawn,
             [&call, move](const Refusal& /*why*/) { call.relay(move); });
}

/// For a move that will be refused, unless it is castling written the other way.
void move_and_offer_draw(ApiCall& call, const proto::PlayMove& move) {
    call.ask(move, [&call, game = move.game](const proto::Done& /*moved*/) {
        call.relay(proto::Offer{{.game = game, .kind = OfferKind::draw}},
                   [&call](const Refusal& /*why*/) { call.answer_ok(); });
    });
}

}  // namespace

void play_move(ApiCall& call) {
    const proto::PlayMove move{.game = call.game(), .move = call.parameters().text("move").value_or("")};
    const bool offers_draw = call.parameters().flag("offeringDraw").value_or(false);
    if (!parse_uci(move.move)) call.parameters().expect("move", "in UCI, such as e2e4, e7e8q or N@f3");
    if (!call.check_parameters()) return;
    if (!offers_draw) return call.relay(move);
    call.ask(proto::GetState{{move.game}}, [&call, move](const proto::StateReply& reply) {
        const proto::State& game = reply.state;
        const bool is_to_move = proto::color_of(call.player().id, game.seats, game.turn) == game.turn;
        if (is_to_move && std::ranges::count(game.legal, move.move) > 0) return offer_draw_and_move(call, move);
        move_and_offer_draw(call, move);
    });
}

void write_in_chat(ApiCall& call) {
    Parameters& parameters = call.parameters();
    const auto room = parameters.text("room");
    if (room != "player" && room != "spectator") parameters.expect("room", "player or spectator");
    if (!call.check_parameters()) return;
    call.relay(proto::Say{
        .game = call.game(), .text = parameters.text("text").value_or(""), .to_spectators = room == "spectator"});
}

void read_chat(ApiCall& call) {
    call.ask(proto::GetChat{{call.game()}}, [&call](const proto::GameChat& reply) {
        std::vector<std::string> lines;
        lines.reserve(reply.chat.size());
        for (const proto::ChatLine& line : reply.chat)
            lines.push_back(json::to_text(PastLineJson{line.name, line.text}));
        call.respond({.body = array_of(lines) + '\n', .content_type = ndjson_type});
    });
}

void abort_game(ApiCall& call) {
    call.relay(proto::Abort{{call.game()}});
}

void resign_game(ApiCall& call) {
    call.relay(proto::Resign{{call.game()}});
}

void handle_draw(ApiCall& call) {
    handle_offer(call, OfferKind::draw);
}

void handle_takeback(ApiCall& call) {
    handle_offer(call, OfferKind::takeback);
}

void claim_victory(ApiCall& call) {
    call.relay(proto::Claim{.game = call.game()});
}

void claim_draw(ApiCall& call) {
    call.relay(proto::Claim{.game = call.game(), .draw = true});
}

void go_berserk(ApiCall& call) {
    call.relay(proto::GoBerserk{{call.game()}});
}

}  // namespace chess::server::lichess
