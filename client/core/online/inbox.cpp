#include "client/core/online/inbox.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "client/core/context.hpp"
#include "client/core/dialogs/prompt.hpp"
#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"

namespace chess::client {

namespace {

using ItemKind = Inbox::Item::Kind;

std::string text_of(const Inbox::Item& item, const Context& context) {
    if (item.kind == ItemKind::challenge) {
        return fmt::format("{} challenges you to {}{}", tagged_name(item.from), context.describe(item.game_kind),
                           item.has_own_start ? ", from a set position" : "");
    }
    if (item.kind == ItemKind::start)
        return fmt::format("Your game {} against {} has started", item.game.str(), item.from.name);
    return fmt::format("{} in game {}", offer_text(item.from.name, item.offer), item.game.str());
}

}  // namespace

std::optional<Alert> Inbox::alert() const {
    const Item* item = next();
    if (item == nullptr) return std::nullopt;
    const std::string what = text_of(*item, context_);
    if (const OpenGame* open = context_.screens().open_game(); open != nullptr && open->offer_to_answer())
        return Alert{what + ".", what};
    const bool is_start = item->kind == ItemKind::start;
    return Alert{fmt::format("{}: {} {}, {} {}.", what, context_.way_to("accept"), is_start ? "opens it" : "accepts",
                             context_.way_to("decline"), is_start ? "leaves it for later" : "declines"),
                 what};
}

void Inbox::answer(bool yes) {
    if (const OpenGame* open = context_.screens().open_game(); open != nullptr) {
        if (const auto offer = open->offer_to_answer())
            return reply_to({.kind = ItemKind::offer, .game = open->code(), .offer = *offer}, yes);
    }
    const Item* item = next();
    if (item == nullptr) return context_.warn("There is no offer or challenge to answer.");
    if (!yes || !context_.is_playing()) return reply_to(Item(*item), yes);
    context_.confirm(text_of(*item, context_) + ". Accept, though this game goes on?",
                     [this, chosen = *item] { reply_to(chosen, true); });
}

void Inbox::chat(const std::string& words) {
    const OpenGame* shown = context_.screens().top().open_game();
    const auto game = shown != nullptr ? shown->code() : last_chat_;
    if (!game) return context_.warn("That works only in a game, or once someone has spoken to you.");
    const auto say = [this, code = *game](const std::string& line) { return context_.send(proto::Say{code, line}); };
    take_or_ask(context_, words, "Say: ", say);
}

void Inbox::on_event(const proto::Notice& event) {
    if (const auto* state = std::get_if<proto::State>(&event)) on_state(*state);
    if (const auto* challenge = std::get_if<proto::Challenged>(&event)) on_challenged(*challenge);
    if (const auto* said = std::get_if<proto::Said>(&event)) on_said(*said);
}

void Inbox::tell_of_start(const proto::GameCode& game, const std::string& opponent) {
    add({.kind = ItemKind::start, .game = game, .from = {.name = opponent}});
}

void Inbox::on_opened(const proto::GameCode& game) {
    remove(ItemKind::start, game);
    last_chat_ = game;
}

void Inbox::clear() {
    items_.clear();
    if (context_.screens().open_game() == nullptr) last_chat_.reset();
}

const Inbox::Item* Inbox::next() const {
    const OpenGame* open = context_.screens().open_game();
    const auto chosen = context_.screens().top().chosen_game();
    const Item* found = nullptr;
    for (const Item& item : items_) {
        if ((open == nullptr || open->code() != item.game) && (found == nullptr || item.game == chosen)) found = &item;
    }
    return found;
}

void Inbox::add(Item item) {
    if (items_.size() >= most_items) return;
    // A message would stand in the way of the alert.
    if (!context_.session().is_catching_up()) context_.say("");
    items_.push_back(std::move(item));
}

bool Inbox::remove(ItemKind kind, const proto::GameCode& game) {
    return std::erase_if(items_, [&](const Item& item) { return item.kind == kind && item.game == game; }) > 0;
}

void Inbox::reply_to(const Item& item, bool yes) {
    const proto::AboutOffer offer{item.game, item.offer};
    if (item.kind != ItemKind::offer && yes) {
        context_.games().join(item.game);
    } else if (item.kind == ItemKind::start) {
        remove(item.kind, item.game);
    } else if (item.kind == ItemKind::challenge) {
        context_.send(proto::DeclineChallenge{item.game});
    } else if (!yes) {
        context_.send(proto::Decline{offer});
    } else if (item.offer == proto::OfferKind::rematch) {
        context_.games().start_by(proto::Accept{offer});
    } else {
        context_.send(proto::Accept{offer});
    }
}

void Inbox::on_state(const proto::State& state) {
    if (state.status == proto::Status::finished) remove(ItemKind::start, state.game);
    const auto color = color_in(state, context_.session().me().id);
    const auto offer = offer_to(color, state);
    const auto is_known = [&](const Item& item) {
        return item.kind == ItemKind::offer && item.game == state.game && item.offer == offer;
    };
    if (std::ranges::any_of(items_, is_known)) return;
    remove(ItemKind::offer, state.game);
    if (color && offer)
        add({.kind = ItemKind::offer,
             .game = state.game,
             .from = state.seats[opposite(*color)].value_or(proto::PlayerInfo()),
             .offer = *offer});
}

void Inbox::on_challenged(const proto::Challenged& challenge) {
    const Item* shown = next();
    const bool was_shown = shown != nullptr && shown->game == challenge.game;
    const bool was_known = remove(ItemKind::challenge, challenge.game);
    if (challenge.open) {
        add({.kind = ItemKind::challenge,
             .game = challenge.game,
             .from = challenge.from,
             .game_kind = challenge.kind,
             .has_own_start = challenge.fen.has_value()});
        context_.ring();
    } else if (was_known && was_shown &&
               !context_.session().requests().has_any_of<proto::Join, proto::DeclineChallenge>()) {
        context_.say(fmt::format("The challenge from {} is no longer open.", challenge.from.name));
    }
}

void Inbox::on_said(const proto::Said& said) {
    const OpenGame* open = context_.screens().open_game();
    const bool is_elsewhere = open == nullptr || open->code() != said.game;
    last_chat_ = said.game;
    context_.show_chat(said.game,
                       text::printable(fmt::format("{}{}: {}", marked_name(said.from),
                                                   is_elsewhere ? ", in game " + said.game.str() : "", said.text)));
}

}  // namespace chess::client
