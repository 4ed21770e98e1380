#include "server/doors/json/json_door.hpp"

#include "proto/codec.hpp"
#include "server/service/service.hpp"

namespace chess::server {

JsonDoor::JsonDoor(ByteStream& stream, Service& service, Origin origin)
    : stream_(stream), session_(service.connect(*this, std::move(origin))) {}

void JsonDoor::on_bytes(std::string_view bytes) {
    const auto on_line = [this](std::string_view line) { session_->on_request(proto::decode_request(line)); };
    if (is_past_a_long_line_ || !session_->is_open() || framer_.feed(bytes, on_line)) return;
    is_past_a_long_line_ = true;
    session_->on_oversized_request();
}

void JsonDoor::on_end_of_input() {
    on_bytes("\n");  // The last line may lack its end.
    session_->on_end_of_input();
}

void JsonDoor::on_closed() {
    session_->on_disconnected();
}

void JsonDoor::reply(const proto::AnyReply& reply, const std::optional<proto::RequestId>& id) {
    stream_.send(proto::encode(reply, id));
}

void JsonDoor::refuse(const proto::Error& refusal, const std::optional<proto::RequestId>& id) {
    stream_.send(proto::encode(refusal, id));
}

void JsonDoor::tell(const OutgoingEvent& event) {
    stream_.send(event.encoded_by(proto::encode));
}

}  // namespace chess::server
