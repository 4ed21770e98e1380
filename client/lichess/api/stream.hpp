#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/lichess/api/api.hpp"
#include "proto/core/line_framer.hpp"

namespace chess::client::lichess {

/// One answer that comes line by line, for as long as this lives. Blank lines only show that it is alive, and a line
/// that is cut off is dropped. Any handler may destroy it.
class Stream {
public:
    static constexpr std::size_t longest_line = std::size_t{128} * 1024;

    /// Lichess sends a blank line every seven seconds.
    static constexpr std::chrono::seconds longest_silence{20};

    struct Handlers {
        std::function<void()> on_open;  ///< May be empty.
        std::function<void(std::string_view)> on_line;

        /// The failure is null if the site closed it in good order. One of these two comes last, unless the whole
        /// connection ends.
        std::function<void(const HttpFailure*)> on_end;
        OnRefused on_refused;
    };

    /// It waits for the end of any pause.
    Stream(Api& api, HttpRequest request, Handlers handlers);
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() = default;

    /// For one that is not promised any sign of life.
    void allow_silence();

    /// Whether a refusal blames the site, and not the request.
    bool is_site_at_fault() const { return status_ >= 500; }

private:
    void open();
    void watch();
    void on_data(int status, std::string_view bytes);
    void on_end(const HttpFailure* failure);
    void fail(std::string cause);

    /// Returns false if the stream is over, and perhaps destroyed.
    bool deliver(std::string_view bytes);

    Api& api_;
    HttpRequest request_;
    std::shared_ptr<const Handlers> handlers_;  ///< Held during a call, which may destroy the rest.
    proto::LineFramer framer_{longest_line};
    int status_ = 0;
    std::string complaint_;
    bool may_be_silent_ = false;
    Handle transfer_;
    Handle timer_;
    std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace chess::client::lichess
