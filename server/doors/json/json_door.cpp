#include "server/doors/json/json_door.hpp"

#include "server/service/core/session.hpp"

namespace chess::server {

JsonDoor::JsonDoor(ByteStream& stream, Service& service, Origin origin) : SessionDoor(stream) {
    connect(service, std::move(origin));
}

void JsonDoor::on_bytes(std::string_view bytes) {
    const auto on_line = [this](std::string_view line) { on_message(line); };
    if (is_past_a_long_line_ || !session().is_open() || framer_.feed(bytes, on_line)) return;
    is_past_a_long_line_ = true;
    session().on_oversized_request();
}

void JsonDoor::on_end_of_input() {
    on_bytes("\n");  // The last line may lack its end.
    session().on_end_of_input();
}

}  // namespace chess::server
