#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "server/doors/listener/door.hpp"

namespace chess::server {

/// The body of a response that is written piece by piece, once it has been responded with. The connection ends with it.
class StreamedBody {
public:
    /// `on_lost` is called once if the reader goes before the end, which may be during the call that responds.
    explicit StreamedBody(std::function<void()> on_lost) : on_lost_(std::move(on_lost)) {}

    /// These do nothing once it is over. A reader that lets too much pile up is lost, so bulk must wait while behind.
    void write(std::string_view bytes);
    void end();
    bool is_behind() const { return stream_ != nullptr && stream_->is_behind(); }

    /// Ends it so that a reader of chunks can tell that something is missing.
    void break_off();

private:
    friend class HttpDoor;

    void lose();

    std::function<void()> on_lost_;
    ByteStream* stream_ = nullptr;
    bool is_chunked_ = true;
};

}  // namespace chess::server
