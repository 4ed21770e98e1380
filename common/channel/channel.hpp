#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace chess {

/// Bytes over a non-blocking socket that someone else owns and waits on, in the clear or encrypted.
class Channel {
public:
    /// A read of this size leaves nothing behind that the socket would not announce.
    static constexpr std::size_t read_size = std::size_t{16} * 1024;

    enum class Status : std::uint8_t { done, wants_input, wants_output, ended, failed };

    struct Transfer {
        Status status = Status::done;
        std::size_t count = 0;
    };

    virtual ~Channel() = default;

    /// Either may have to wait for either direction, and either carries on a handshake.
    virtual Transfer read(std::span<char> buffer) = 0;
    virtual Transfer write(std::string_view bytes) = 0;

    /// Whether any handshake is over.
    virtual bool is_established() const = 0;

    /// Tells the peer that nothing more will come.
    virtual void finish() = 0;
};

/// The socket's bytes as they are.
class PlainChannel : public Channel {
public:
    explicit PlainChannel(int socket) : socket_(socket) {}

    Transfer read(std::span<char> buffer) override;
    Transfer write(std::string_view bytes) override;
    bool is_established() const override { return true; }
    void finish() override;

private:
    int socket_;
};

}  // namespace chess
