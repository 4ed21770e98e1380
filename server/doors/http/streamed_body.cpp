#include "server/doors/http/streamed_body.hpp"

#include <fmt/format.h>

namespace chess::server {

void StreamedBody::write(std::string_view bytes) {
    if (stream_ == nullptr || bytes.empty()) return;  // An empty chunk would be the last.
    if (!is_chunked_) return stream_->send(bytes);
    stream_->send(fmt::format("{:x}\r\n{}\r\n", bytes.size(), bytes));
}

void StreamedBody::end() {
    if (stream_ != nullptr && is_chunked_) stream_->send("0\r\n\r\n");
    break_off();
}

void StreamedBody::break_off() {
    on_lost_ = nullptr;
    if (ByteStream* stream = std::exchange(stream_, nullptr)) stream->hang_up();
}

void StreamedBody::lose() {
    stream_ = nullptr;
    if (const auto tell = std::exchange(on_lost_, nullptr)) tell();
}

}  // namespace chess::server
