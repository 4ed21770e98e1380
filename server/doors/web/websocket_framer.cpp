#include "server/doors/web/websocket_framer.hpp"

#include <array>
#include <new>
#include <utility>

#include <wslay/wslay.h>

#include "common/base/text.hpp"

namespace chess::server {
namespace {

std::string_view payload_of(const wslay_frame_iocb& part) {
    return {reinterpret_cast<const char*>(part.data), part.data_length};
}

}  // namespace

WebSocketFramer::WebSocketFramer(std::size_t longest_message, Write write)
    : longest_message_(longest_message), write_(std::move(write)) {
    const wslay_frame_callbacks callbacks{
        .send_callback =
            [](const std::uint8_t* data, std::size_t count, int /*flags*/, void* self) {
                static_cast<WebSocketFramer*>(self)->write_({reinterpret_cast<const char*>(data), count});
                return static_cast<ssize_t>(count);
            },
        .recv_callback =
            [](std::uint8_t* buffer, std::size_t room, int /*flags*/, void* self) {
                std::string_view& unread = static_cast<WebSocketFramer*>(self)->unread_;
                const std::size_t count = unread.copy(reinterpret_cast<char*>(buffer), room);
                unread.remove_prefix(count);
                return static_cast<ssize_t>(count);
            }};
    if (wslay_frame_context_init(&frames_, &callbacks, this) != 0) throw std::bad_alloc();
}

WebSocketFramer::~WebSocketFramer() {
    wslay_frame_context_free(frames_);
}

std::optional<CloseCode> WebSocketFramer::feed(std::string_view bytes,
                                               const std::function<void(std::string_view)>& on_message) {
    unread_ = bytes;
    while (true) {
        wslay_frame_iocb part{};
        const ssize_t outcome = wslay_frame_recv(frames_, &part);
        if (outcome == WSLAY_ERR_WANT_READ && unread_.empty()) return std::nullopt;
        if (outcome == WSLAY_ERR_WANT_READ) continue;
        if (outcome < 0 || part.rsv != 0 || part.mask == 0) return CloseCode::protocol_error;

        const bool ends_frame = frame_read_ + part.data_length == part.payload_length;
        const auto end =
            wslay_is_ctrl_frame(part.opcode) ? take_control(part, ends_frame) : take_text(part, ends_frame, on_message);
        if (end) return end;
        frame_read_ = ends_frame ? 0 : frame_read_ + part.data_length;
    }
}

std::optional<CloseCode> WebSocketFramer::take_text(const wslay_frame_iocb& part, bool ends_frame,
                                                    const std::function<void(std::string_view)>& on_message) {
    if (frame_read_ == 0) {
        if (part.opcode == WSLAY_BINARY_FRAME) return CloseCode::unsupported_data;
        if (part.opcode != (is_in_message_ ? WSLAY_CONTINUATION_FRAME : WSLAY_TEXT_FRAME))
            return CloseCode::protocol_error;
        if (part.payload_length > longest_message_ - message_.size()) return CloseCode::too_big;
    }
    is_in_message_ = !ends_frame || part.fin == 0;
    if (is_in_message_ || !message_.empty()) message_ += payload_of(part);
    if (is_in_message_) return std::nullopt;

    const std::string joined = std::exchange(message_, {});  // An idle connection keeps no buffer.
    const std::string_view message = joined.empty() ? payload_of(part) : joined;
    if (text::valid_length(message) != message.size()) return CloseCode::invalid_text;
    on_message(message);
    return std::nullopt;
}

std::optional<CloseCode> WebSocketFramer::take_control(const wslay_frame_iocb& part, bool ends_frame) {
    control_ += payload_of(part);  // wslay has held it to 125 bytes.
    if (!ends_frame) return std::nullopt;
    const std::string payload = std::exchange(control_, {});
    if (part.opcode == WSLAY_PING) send_frame(WSLAY_PONG, payload);
    if (part.opcode == WSLAY_PING || part.opcode == WSLAY_PONG) return std::nullopt;
    return part.opcode == WSLAY_CONNECTION_CLOSE && payload.size() != 1 ? CloseCode::normal : CloseCode::protocol_error;
}

void WebSocketFramer::send_text(std::string_view text) {
    send_frame(WSLAY_TEXT_FRAME, text);
}

void WebSocketFramer::send_close(CloseCode code) {
    const auto number = static_cast<unsigned>(code);
    const std::array payload{static_cast<char>(number >> 8U), static_cast<char>(number & 0xFFU)};
    send_frame(WSLAY_CONNECTION_CLOSE, {payload.data(), payload.size()});
}

void WebSocketFramer::send_frame(std::uint8_t opcode, std::string_view payload) {
    wslay_frame_iocb frame{.fin = 1,
                           .opcode = opcode,
                           .payload_length = payload.size(),
                           .data = reinterpret_cast<const std::uint8_t*>(payload.data()),
                           .data_length = payload.size()};
    wslay_frame_send(frames_, &frame);  // The callback takes all that it is given, so this cannot fall short.
}

}  // namespace chess::server
