#include "server/doors/listener/door_chooser.hpp"

#include <utility>

#include <fmt/format.h>

#include "proto/codec.hpp"
#include "server/doors/listener/proxy/proxy_header.hpp"

namespace chess::server {
namespace {

/// What a server that has no such door says, as its only word of that protocol.
std::string_view closed_sign(WireProtocol protocol) {
    if (protocol == WireProtocol::ssh) return "This chess server takes no ssh. Use chess-client.\r\n";
    return "HTTP/1.1 404 Not Found\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
           "This chess server has no page for browsers. Use chess-client.\n";
}

}  // namespace

DoorChooser::DoorChooser(ByteStream& stream, const IpAddress& peer, Result<ConnectionLimit::Slot, Refusal> slot,
                         const OpenDoors& doors, Scheduler& scheduler)
    : wait_(std::make_unique<Wait>(Wait{.stream = stream,
                                        .peer = peer,
                                        .slot = std::move(slot),
                                        .doors = doors,
                                        .timer = scheduler.make_timer([this] { on_silence(); })})) {
    wait_->timer->set(scheduler.now().instant + (wait_->slot ? doors.silence_limit : time_without_a_slot));
}

bool DoorChooser::wants_socket(std::string_view start) const {
    return wait_ && !has_given_up_ && wait_->doors.ssh && protocol_of(start) == WireProtocol::ssh;
}

void DoorChooser::on_socket(io::Descriptor socket) {
    const std::unique_ptr<Wait> wait = std::move(wait_);
    wait->doors.ssh(std::move(socket), wait->peer);
}

void DoorChooser::read(std::string_view bytes) {
    if (!wait_ || has_given_up_) return;
    wait_->start += bytes;
    if (starts_as_proxy_header(wait_->start)) return refuse_header();
    if (const auto protocol = protocol_of(wait_->start)) choose(*protocol);
}

void DoorChooser::finish() {
    if (wait_ && !has_given_up_) choose(protocol_of(wait_->start + '\n').value_or(WireProtocol::json_lines));
}

void DoorChooser::choose(WireProtocol protocol) {
    const auto door = wait_->doors.by_protocol.find(protocol);
    ByteStream& stream = wait_->stream;
    if (door == wait_->doors.by_protocol.end()) {
        wait_.reset();
        stream.send(closed_sign(protocol));
        return stream.hang_up();
    }
    const IpAddress peer = wait_->peer;
    const std::string start = std::move(wait_->start);
    wait_.reset();  // The door counts the connection from here on.
    hand_over(door->second(stream, peer), start);
}

void DoorChooser::refuse_header() {
    const std::unique_ptr<Wait> wait = std::move(wait_);
    wait->doors.on_unwanted_header(wait->peer);
    wait->stream.send(proto::encode(Refusal{ErrorCode::bad_request, "This server takes no PROXY header from you."}));
    wait->stream.hang_up();
}

void DoorChooser::on_silence() {
    has_given_up_ = true;
    const Refusal too_late{ErrorCode::hello_required,
                           fmt::format("No hello came within {} seconds.", wait_->doors.silence_limit.count())};
    wait_->stream.send(proto::encode(wait_->slot ? too_late : wait_->slot.error()));
    wait_->stream.hang_up();
}

}  // namespace chess::server
