#include "server/service/chat/rooms.hpp"

namespace chess::server {

void Rooms::handle(const proto::EnterRoom& request, const Call<proto::RoomLines>& call) {
    if (const auto& code = request.tournament) {
        const auto kind = find_tournament_(*code);
        if (!kind) {
            return call.refuse({ErrorCode::no_such_tournament,
                                "There is no tournament with the code " + text::quoted(code->str()) + "."});
        }
        if (!check_can_show(call, *kind)) return;
    }
    Session& session = call.session();
    leave(session);
    const auto room = rooms_.try_emplace(request.tournament).first;
    room->second.present.insert(&session);
    room_of_.emplace(&session, room);

    proto::RoomLines reply;
    for (const auto& line : room->second.lines) {
        if (!session.listens_to(line->spoken()->speaker)) continue;
        reply.lines.push_back(std::get<proto::SaidInRoom>(line->event()));
        session.heard_chat().add(line->spoken());
    }
    call.accept(std::move(reply));
}

void Rooms::handle(const proto::LeaveRoom& /*request*/, const Call<>& call) {
    leave(call.session());
    call.accept();
}

void Rooms::handle(const proto::SayInRoom& request, const Call<>& call) {
    const auto place = room_of_.find(&call.session());
    if (place == room_of_.end()) return call.refuse({ErrorCode::not_allowed, "Enter a room before you speak in it."});
    if (const auto refusal = fanout_.congestion()) return call.refuse(*refusal);
    if (const auto refusal = rules_.admit(request.text, call)) return call.refuse(*refusal);

    auto& [tournament, room] = *place->second;
    const PlayerInfo& speaker = call.session().player();
    if (room.lines.size() == proto::RoomLines::most_lines) room.lines.pop_front();
    room.lines.push_back(std::make_shared<const OutgoingEvent>(proto::SaidInRoom{tournament, speaker, request.text}));
    std::vector<Session*> audience;
    for (Session* session : room.present) {
        // A busy room must not cost a player on a slow link their connection.
        if (session->listens_to(speaker.id) && !session->is_behind()) audience.push_back(session);
    }
    fanout_.tell(room.lines.back(), audience);
    call.accept();
}

void Rooms::leave(Session& session) {
    const auto place = room_of_.extract(&session);
    if (!place) return;
    Room& room = place.mapped()->second;
    room.present.erase(&session);
    if (room.present.empty() && (room.lines.empty() || rooms_.size() > most_remembered)) rooms_.erase(place.mapped());
}

}  // namespace chess::server
