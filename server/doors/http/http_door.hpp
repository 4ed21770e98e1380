#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "server/doors/http/request_reader.hpp"
#include "server/doors/listener/handover_door.hpp"
#include "server/service/core/connection_limit.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::server {

/// HTTP/1.1 on one connection: requests go to a handler one at a time, and its responses go back.
class HttpDoor final : public HandoverDoor {
public:
    /// For each request to come whole, from the last response or from the start, and then for its response.
    static constexpr std::chrono::seconds time_limit{10};

    /// May be called at once or later, also when the connection has gone.
    using Respond = std::function<void(const HttpResponse&)>;
    using Handler = std::function<void(const HttpRequest&, const Respond&)>;

    /// Without a slot, it refuses at once. The slot is let go at an upgrade, and when a streamed body begins.
    HttpDoor(ByteStream& stream, Scheduler& scheduler, Result<ConnectionLimit::Slot, Refusal> slot, Handler handler,
             int most_requests);
    HttpDoor(const HttpDoor&) = delete;
    HttpDoor& operator=(const HttpDoor&) = delete;
    ~HttpDoor() override;

private:
    /// All that only HTTP needs. A connection that has been upgraded or hung up holds none of it.
    struct Exchange {
        Exchange(ConnectionLimit::Slot own_slot, Handler own_handler)
            : slot(std::move(own_slot)), handler(std::move(own_handler)) {}

        ConnectionLimit::Slot slot;
        Handler handler;
        RequestReader reader;
        std::string unread;
        bool is_serving = false;
        bool is_reading = false;  ///< `serve_waiting` is under way.
        bool input_ended = false;
        bool takes_chunks = true;
    };

    void read(std::string_view bytes) override;
    void finish() override;
    void stop() override;
    void serve_waiting();
    void respond(const HttpResponse& response, bool with_body, bool keep_alive);
    void begin_stream(HttpResponse response, bool with_body);
    void on_time_limit();

    ByteStream& stream_;
    Scheduler& scheduler_;
    std::unique_ptr<Timer> timer_;
    std::shared_ptr<Exchange> exchange_;
    std::shared_ptr<StreamedBody> streamed_;
    int requests_left_;
};

}  // namespace chess::server
