#pragma once

#include <functional>
#include <memory>

#include "client/app/frontends/frontend.hpp"
#include "client/app/job_runner.hpp"
#include "client/app/options/options.hpp"
#include "client/net/client_loop.hpp"
#include "client/net/transport.hpp"

namespace chess::client {

/// Joins the controller to the terminal and the server: input and messages go in, effects come out, and the frontend
/// follows. It touches nothing else. A subclass adds the way to the server, and whatever more its machine allows.
class Client : protected Transport::Listener {
public:
    /// Returns the program's exit status when the player leaves, with the terminal given back and any last words said.
    int run(const std::function<std::unique_ptr<Frontend>()>& make_frontend);

protected:
    Client(Features features, Setup setup);

    /// The first is called before the terminal is taken, and the second after.
    virtual void prepare() {}
    virtual void start() = 0;

    /// Null while there is no server.
    virtual Transport* transport() = 0;

    /// Called before the requests of any change go.
    virtual void remember(const Context& context) = 0;

    /// The effects that need more than a terminal and a connection.
    virtual void carry_out_on_machine(const Effects& /*effects*/) {}
    virtual void before_drawing() {}

    /// May add to the last words.
    virtual void finish(Exit& /*exit*/) {}

    void on_connected(const std::optional<PeerCertificate>& certificate) override;
    void on_notice(const proto::DecodedNotice& notice) final;

    void carry_out(const Effects& effects);

    /// Runs a handler in the controller, and carries out what comes of it.
    void resume(const std::function<void(Context&)>& handler) { carry_out(controller_.resume(handler)); }

    ClientLoop& loop() { return loop_; }
    Controller& controller() { return controller_; }
    static Instant now() { return std::chrono::steady_clock::now(); }

private:
    void on_signal(int signal);
    void send(const Outgoing& outgoing);
    void read_input();
    void redraw();

    ClientLoop loop_;
    Timer next_frame_{loop_};
    Controller controller_;
    JobRunner jobs_;
    Frontend* frontend_ = nullptr;  ///< Set while it runs.
    int connections_ = 0;           ///< So far, so that what was meant for one does not go to the next.
    std::optional<Exit> exit_;
    bool redraw_due_ = false;
};

/// How a client with those options, and that memory of earlier runs, starts.
Setup setup_for(const Options& options, const Settings& settings, const Pace& last_used_pace);

std::unique_ptr<Frontend> frontend_for(const Options& options);

}  // namespace chess::client
