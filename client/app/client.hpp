#pragma once

#include <functional>
#include <memory>

#include "client/app/frontend.hpp"
#include "client/app/offline_host.hpp"
#include "client/app/options.hpp"
#include "client/app/pgn_file_loader.hpp"
#include "client/engine/position_analyzer.hpp"
#include "client/net/server_link.hpp"
#include "client/saved_state/saved_state.hpp"

namespace chess::client {

/// Joins the controller to the world: input and messages go in, effects come out, and the frontend follows.
class Client final : private ServerLink::Listener, private PositionAnalyzer::Listener {
public:
    Client(const Options& options, SettingsFile settings);

    /// Returns when the player leaves. However it ends, the frontend is gone by then and the terminal given back.
    Exit run(const std::function<std::unique_ptr<Frontend>()>& make_frontend);

private:
    void on_connected(const std::optional<PeerCertificate>& certificate) override;
    void on_notice(const proto::DecodedNotice& notice) override;
    void on_disconnected(LinkFailure failure) override;
    void on_evaluation(const EngineQuery& query, const Evaluation& evaluation, bool is_final) override;
    void on_engine_failure(const std::string& sentence) override;
    void on_signal(int signal);

    void carry_out(const Effects& effects);

    /// Runs a handler in the controller, and carries out what comes of it.
    void resume(const std::function<void(Context&)>& handler) { carry_out(controller_.resume(handler)); }

    void send(const Outgoing& outgoing);
    void move_to(ServerKind server_kind);
    void go_offline();
    void on_offline_server(const Address& server);
    void connect_to(const Address& server, bool encrypted);
    void open(const OpenFile& file);
    void attend_to_engines();
    void read_input();
    void redraw();

    Options options_;
    ClientLoop loop_;
    Timer next_frame_{loop_};
    std::optional<OfflineHost> offline_;
    std::optional<ServerLink> link_;

    PositionAnalyzer analyzer_;
    SavedState saved_;
    Controller controller_;
    Frontend* frontend_ = nullptr;   ///< Set while it runs.
    std::optional<int> first_file_;  ///< From the command line, opened before the terminal was taken.
    int connections_ = 0;            ///< So far, so that what was meant for one does not go to the next.
    std::optional<Exit> exit_;
    bool redraw_due_ = false;
};

}  // namespace chess::client
