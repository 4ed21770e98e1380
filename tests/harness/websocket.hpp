#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

// A browser's end of a WebSocket. It shares no code with the server's, and can break the rules on purpose.
namespace chess::test {

enum class Opcode : std::uint8_t { continuation = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

/// Each of the further fields ends in CRLF.
std::string upgrade_request(std::string_view more_fields = "");

std::string client_frame(std::string_view payload, Opcode opcode = Opcode::text, bool is_final = true);

/// Cuts what a server sends into the head of its response, and then frames.
class ServerFrames {
public:
    void feed(std::string_view bytes, const std::function<void(Opcode, std::string_view)>& on_frame);

    /// Empty until it is whole.
    const std::string& head() const { return head_; }

private:
    std::string head_;
    std::string unread_;
};

}  // namespace chess::test
