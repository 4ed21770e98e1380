#include "client/lichess/adapter/wiring.hpp"

#include <fmt/format.h>

namespace chess::client::lichess {

proto::GameCode GameIds::note(const GameId& id) {
    proto::GameCode code = code_of(id);
    if (ids_.insert_or_assign(code, id).second) order_.push_back(code);
    if (order_.size() > most) {
        ids_.erase(order_.front());
        order_.pop_front();
    }
    return code;
}

std::optional<GameId> GameIds::find(const proto::GameCode& code) const {
    const auto known = ids_.find(code);
    return known != ids_.end() ? known->second : game_id_from(code.str());
}

proto::Error no_such_game(const proto::GameCode& code) {
    return {proto::ErrorCode::no_such_game, fmt::format("You have no game or challenge {}.", text::quoted(code.str()))};
}

std::optional<proto::Error> objection_to(const proto::Seek& kind, const PaceLimits& limits) {
    if (!key_of(kind.variant))
        return proto::Error{proto::ErrorCode::unsupported_variant,
                            fmt::format("There is no variant {} here.", text::quoted(kind.variant.str()))};
    const auto sentence = limits.objection_to(kind.clock, kind.days);
    return sentence ? std::optional(proto::Error{proto::ErrorCode::not_allowed, *sentence}) : std::nullopt;
}

}  // namespace chess::client::lichess
