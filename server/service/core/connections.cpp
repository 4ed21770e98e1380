#include "server/service/core/connections.hpp"

#include <fmt/format.h>

namespace chess::server {

std::optional<Refusal> Connections::admit(const Session& session) {
    const Origin& origin = session.origin();
    if (std::ssize(admitted_) >= limits_.connections)
        return Refusal{ErrorCode::server_full, "The server is full. Try again later."};
    int& count = count_by_address_[origin.address];
    if (!origin.trusted && count >= limits_.connections_per_address) {
        return Refusal{ErrorCode::rate_limited,
                       fmt::format("One address may have {} connections at once.", limits_.connections_per_address)};
    }
    ++count;
    admitted_.insert(&session);
    return std::nullopt;
}

bool Connections::release(const Session& session) {
    if (admitted_.erase(&session) == 0) return false;
    if (--count_by_address_[session.origin().address] == 0) count_by_address_.erase(session.origin().address);
    return true;
}

void Connections::handle(const proto::Pong& request, const Call<>& call) {
    call.session().on_pong(request.probe, call.arrival().instant);
    call.accept();
}

}  // namespace chess::server
