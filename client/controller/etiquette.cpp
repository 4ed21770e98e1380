#include "client/controller/etiquette.hpp"

#include "client/controller/errands.hpp"

namespace chess::client {

using proto::OfferKind;

void Etiquette::begin(Action action) {
    if ((action == Action::accept || action == Action::decline) && answer_challenge(context_, action == Action::accept))
        return;
    if (!table_.own_color()) return context_.warn("You are watching this game.");
    const auto ask = [&](const char* question) { context_.model().dialog = Confirmation{action, question}; };
    if (action == Action::resign && table_.is_playing()) return ask("Resign this game?");
    if (action == Action::draw && table_.is_playing()) {
        return ask(table_.offer_to_answer() == OfferKind::draw ? "Accept the draw?" : "Offer a draw?");
    }
    if (action == Action::abort && table_.may_abort()) return ask("Abort this game?");
    carry_out(action);
}

void Etiquette::carry_out(Action action) {
    const proto::GameCode& game = table_.game().code();
    switch (action) {
        case Action::resign: context_.send(proto::Resign{game}); break;
        case Action::abort: context_.send(proto::Abort{game}); break;
        case Action::draw: context_.send(proto::Offer{{game, OfferKind::draw}}); break;
        case Action::takeback: context_.send(proto::Offer{{game, OfferKind::takeback}}); break;
        case Action::rematch: context_.send(proto::Offer{{game, OfferKind::rematch}}); break;
        case Action::accept:
        case Action::decline: answer(action == Action::accept); break;
        case Action::claim_win:
        case Action::claim_draw: context_.send(proto::Claim{.game = game, .draw = action == Action::claim_draw}); break;
        default: break;
    }
}

void Etiquette::answer(bool accepts) {
    const auto kind = table_.offer_to_answer();
    if (!kind) return context_.warn("There is no offer to answer.");
    const proto::AboutOffer offer{.game = table_.game().code(), .kind = *kind};
    context_.send(accepts ? proto::Request(proto::Accept{offer}) : proto::Decline{offer});
}

}  // namespace chess::client
