#pragma once

#include <functional>
#include <memory>

#include "server/service/ports/scheduler.hpp"

namespace asio {
class io_context;
}

namespace chess::server {

/// The one thread that owns games and sockets, and the real time that it goes by.
class EventLoop final : public Scheduler {
public:
    EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop() override;

    Moment now() const override;
    std::unique_ptr<Timer> make_timer(std::function<void()> task) override;
    void post(std::function<void()> task) override;

    /// Makes SIGINT and SIGTERM stop the loop, and SIGHUP run the task on it.
    void watch_signals(std::function<void()> on_hang_up);

    /// Returns once `stop` has been called, from any thread.
    void run();
    void stop();

    /// After it has been stopped: until it is stopped again, or for that long.
    void run_again_for(Millis limit);

    /// Runs what is due without waiting, and returns whether it has been stopped by then.
    bool poll_for_stop();

    asio::io_context& context();

private:
    struct Asio;
    std::unique_ptr<Asio> asio_;
};

}  // namespace chess::server
