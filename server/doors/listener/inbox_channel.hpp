#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "common/channel/channel.hpp"

namespace chess::server {

/// A plain channel whose owner does the receiving, into its inbox. Having Asio receive takes fewer system calls than
/// having it wait, and TLS then needs none of its own for a record's header.
class InboxChannel final : public PlainChannel {
public:
    using PlainChannel::PlainChannel;

    /// Where to receive, once nothing is unread.
    std::span<char> inbox() { return inbox_; }
    std::string_view unread() const { return unread_; }

    /// The status is `done`, `ended` or `failed`.
    void on_received(const Transfer& transfer) {
        unread_ = {inbox_.data(), transfer.count};
        when_empty_ = transfer.status == Status::done ? Status::wants_input : transfer.status;
    }

    Transfer read(std::span<char> buffer) override {
        if (unread_.empty()) return {.status = when_empty_};
        const std::size_t count = unread_.copy(buffer.data(), buffer.size());
        unread_.remove_prefix(count);
        return {.count = count};
    }

private:
    std::string_view unread_;
    Status when_empty_ = Status::wants_input;
    std::array<char, 700> inbox_{};  ///< Enough for a request or a ClientHello. Every idle connection holds it.
};

}  // namespace chess::server
