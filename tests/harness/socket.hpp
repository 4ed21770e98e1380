#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chess::test {

/// How long a test waits for something that should happen, before it fails.
inline constexpr std::chrono::seconds patience{20};

/// A blocking TCP socket on 127.0.0.1. A call that has waited for `patience` throws.
class Socket {
public:
    /// A small receive buffer lets a test fill the way to a peer quickly.
    static Socket connect(std::uint16_t port, std::optional<int> receive_buffer = std::nullopt);
    static Socket listen();

    Socket(Socket&& other) noexcept;
    Socket& operator=(Socket&& other) noexcept;
    ~Socket();

    int descriptor() const { return descriptor_; }
    std::uint16_t port() const;
    Socket accept() const;

    /// Returns false if the peer has gone.
    bool write(std::string_view bytes) const;
    void stop_writing() const;

    /// Nothing after an orderly close. Throws on a reset.
    std::optional<std::string> read_line();

    /// Whatever comes next, at least a byte. It ends as `read_line` does.
    std::optional<std::string> read_some();

private:
    explicit Socket(int descriptor);
    bool receive();

    int descriptor_;
    std::string buffer_;
};

}  // namespace chess::test
