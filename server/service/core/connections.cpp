#include "server/service/core/connections.hpp"

#include <utility>

namespace chess::server {

std::optional<Refusal> Connections::admit(const Session& session) {
    auto slot = reserve(session.origin());
    if (!slot) return slot.error();
    admitted_.emplace(&session, std::move(*slot));
    return std::nullopt;
}

void Connections::handle(const proto::Pong& request, const Call<>& call) {
    call.session().on_pong(request.probe, call.arrival().instant);
    call.accept();
}

}  // namespace chess::server
