#include "tests/harness/websocket.hpp"

#include <cstddef>

namespace chess::test {

std::string upgrade_request(std::string_view more_fields) {
    return "GET /ws HTTP/1.1\r\nHost: club.example:6464\r\nUpgrade: websocket\r\nConnection: keep-alive, Upgrade\r\n"
           "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n" +
           std::string(more_fields) + "\r\n";
}

std::string client_frame(std::string_view payload, Opcode opcode, bool is_final) {
    constexpr std::string_view mask = "mask";
    const std::size_t size = payload.size();
    std::string frame(1, static_cast<char>((is_final ? 0x80U : 0U) | static_cast<unsigned>(opcode)));
    if (size < 126) {
        frame += static_cast<char>(0x80U | size);
    } else {
        frame += size <= 0xFFFF ? '\xFE' : '\xFF';
        for (int shift = size <= 0xFFFF ? 8 : 56; shift >= 0; shift -= 8) frame += static_cast<char>(size >> shift);
    }
    frame += mask;
    for (std::size_t at = 0; at < size; ++at) frame += static_cast<char>(payload[at] ^ mask[at % mask.size()]);
    return frame;
}

void ServerFrames::feed(std::string_view bytes, const std::function<void(Opcode, std::string_view)>& on_frame) {
    unread_ += bytes;
    if (head_.empty()) {
        const std::size_t end = unread_.find("\r\n\r\n");
        if (end == std::string::npos) return;
        head_ = unread_.substr(0, end + 2);
        unread_.erase(0, end + 4);
    }
    while (head_.starts_with("HTTP/1.1 101") && unread_.size() >= 2) {
        std::size_t size = static_cast<unsigned char>(unread_[1]);
        std::size_t start = 2;
        if (size >= 126) {
            start = size == 126 ? 4 : 10;
            size = 0;
            for (const char byte : unread_.substr(2, start - 2)) size = size << 8U | static_cast<unsigned char>(byte);
        }
        if (unread_.size() < start + size) return;
        on_frame(static_cast<Opcode>(unread_[0] & 0x0F), std::string_view(unread_).substr(start, size));
        unread_.erase(0, start + size);
    }
}

}  // namespace chess::test
