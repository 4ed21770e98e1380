#pragma once

#include <memory>

#include "client/app/frontend.hpp"
#include "client/app/options.hpp"
#include "client/net/server_link.hpp"
#include "client/profile/profile.hpp"

namespace chess::client {

/// Joins the controller to the world: input and messages go in, effects come out, and the screen follows.
class Client final : private ServerLink::Listener {
public:
    explicit Client(const Options& options);

    /// Returns when the player leaves, with the terminal given back.
    Exit run();

private:
    void on_connected() override;
    void on_notice(const proto::DecodedNotice& notice) override;
    void on_disconnected(LinkFailure failure) override;
    void on_signal(int signal);

    void carry_out(const Effects& effects);
    void redraw();

    Options options_;
    Reactor reactor_;
    ServerLink link_;
    Profile profile_;
    Controller controller_;
    std::unique_ptr<Frontend> frontend_;
    std::optional<Exit> exit_;
    bool redraw_due_ = false;
};

}  // namespace chess::client
