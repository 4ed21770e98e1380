#include "server/doors/listener/session_door.hpp"

#include "proto/codec.hpp"
#include "server/service/service.hpp"

namespace chess::server {

void SessionDoor::connect(Service& service, Origin origin) {
    session_ = service.connect(*this, std::move(origin));
}

void SessionDoor::on_message(std::string_view text) {
    session_->on_request(proto::decode_request(text));
}

void SessionDoor::on_closed() {
    session_->on_disconnected();
}

void SessionDoor::reply(const proto::AnyReply& reply, const std::optional<proto::RequestId>& id) {
    send_message(proto::encode(reply, id));
}

void SessionDoor::refuse(const proto::Error& refusal, const std::optional<proto::RequestId>& id) {
    send_message(proto::encode(refusal, id));
}

void SessionDoor::tell(const OutgoingEvent& event) {
    send_message(event.encoded_by(proto::encode));
}

}  // namespace chess::server
