#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

struct wslay_frame_context;
struct wslay_frame_iocb;

namespace chess::server {

/// Why a WebSocket is closed, as RFC 6455 numbers it.
enum class CloseCode : std::uint16_t {
    normal = 1000,
    protocol_error = 1002,
    unsupported_data = 1003,
    invalid_text = 1007,
    policy_violation = 1008,
    too_big = 1009,
};

/// The server's end of a WebSocket: bytes to text messages, and back. It answers pings by itself.
///
/// wslay reads and writes the frames. Its interface for whole messages would add another 4 KiB to every connection.
class WebSocketFramer {
public:
    using Write = std::function<void(std::string_view bytes)>;

    WebSocketFramer(std::size_t longest_message, Write write);
    WebSocketFramer(const WebSocketFramer&) = delete;
    WebSocketFramer& operator=(const WebSocketFramer&) = delete;
    ~WebSocketFramer();

    /// Passes on each message that these bytes complete. Returns a code once the peer has closed or broken a rule,
    /// after which nothing more can be read.
    std::optional<CloseCode> feed(std::string_view bytes, const std::function<void(std::string_view)>& on_message);

    bool is_within_a_message() const { return is_in_message_; }

    void send_text(std::string_view text);
    void send_close(CloseCode code);

private:
    std::optional<CloseCode> take_text(const wslay_frame_iocb& part, bool ends_frame,
                                       const std::function<void(std::string_view)>& on_message);
    std::optional<CloseCode> take_control(const wslay_frame_iocb& part, bool ends_frame);
    void send_frame(std::uint8_t opcode, std::string_view payload);

    std::size_t longest_message_;
    Write write_;
    wslay_frame_context* frames_ = nullptr;
    std::string_view unread_;       ///< During `feed`.
    std::uint64_t frame_read_ = 0;  ///< Of the payload of the frame being read.
    std::string message_;
    std::string control_;  ///< A control frame may come between the frames of a message.
    bool is_in_message_ = false;
};

}  // namespace chess::server
