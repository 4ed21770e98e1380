#include "client/controller/conversation.hpp"

#include "client/controller/errands.hpp"
#include "common/base/overloaded.hpp"

namespace chess::client {

void Conversation::on_connected() {
    context_.send(hello_);
}

void Conversation::on_disconnected(const std::string& explanation) {
    context_.effects().exit = {.failed = true, .message = explanation};
}

void Conversation::on_notice(const proto::DecodedNotice& decoded) {
    if (!decoded.notice) return;
    const auto* id = decoded.id ? std::get_if<std::int64_t>(&*decoded.id) : nullptr;
    const auto request = id != nullptr ? context_.take_request(*id) : std::nullopt;
    std::visit(Overloaded{
                   [&](const proto::Ok& reply) {
                       if (request) on_accepted(*request, reply);
                   },
                   [&](const proto::Error& refusal) { on_refused(request.value_or(hello_), refusal); },
                   [&](const proto::State& state) { on_state(state); },
               },
               *decoded.notice);
}

void Conversation::on_accepted(const proto::Request& request, const proto::Ok& reply) {
    if (std::holds_alternative<proto::Hello>(request)) {
        on_greeted(reply);
    } else if (const auto* watch = std::get_if<proto::Watch>(&request)) {
        open(watch->game);
    } else if (reply.game) {
        open(*reply.game);
    }
}

void Conversation::on_refused(const proto::Request& request, const proto::Error& refusal) {
    if (std::holds_alternative<proto::Hello>(request)) {
        return on_disconnected("The server turned you away: " + text::printable(refusal.message));
    }
    if (std::holds_alternative<proto::Seek>(request)) model().seek.reset();
    if (auto& table = model().table; table && std::holds_alternative<proto::PlayMove>(request)) table->set_pending({});
    context_.warn(refusal.message);
}

void Conversation::on_greeted(const proto::Ok& reply) {
    model().link = Link::online;
    model().me = reply.player.value_or(proto::PlayerInfo{});
    std::visit(Overloaded{
                   [](std::monostate) {},
                   [&](const proto::Seek&) { seek_opponent(context_); },
                   [&](const auto& request) { context_.send(request); },
               },
               std::exchange(destination_, {}));
}

void Conversation::on_state(const proto::State& state) {
    if (auto& table = model().table; table && table->game().code() == state.game) {
        if (!table->update(state) && !state.moves) context_.send(proto::Watch{state.game});
        if (!table->is_playing() && !std::holds_alternative<Help>(model().dialog)) model().dialog = {};
        return;
    }
    if (!state.moves) return;
    newest_ = KnownGame::from(state);
    if (wanted_ == state.game || (model().seek && state.status == proto::Status::active)) open(state.game);
}

void Conversation::open(const proto::GameCode& game) {
    if (const auto& table = model().table; table && table->game().code() == game) return;
    wanted_ = game;
    if (!newest_ || newest_->code() != game) return;
    leave_table(context_);
    model().table.emplace(std::move(*newest_), model().me.id);
    model().seek.reset();
    newest_.reset();
    wanted_.reset();
}

}  // namespace chess::client
