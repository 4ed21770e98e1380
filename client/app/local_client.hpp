#pragma once

#include "client/app/client.hpp"
#include "client/app/files/pgn_file_loader.hpp"
#include "client/app/offline/offline_host.hpp"
#include "client/engine/position_analyzer.hpp"
#include "client/lichess/http/network.hpp"
#include "client/lichess/lichess_link.hpp"
#include "client/net/server_link.hpp"
#include "client/saved_state/saved_state.hpp"

namespace chess::client {

/// The client on the player's own machine, which has files, engines and the network.
class LocalClient final : public Client, private PositionAnalyzer::Listener {
public:
    /// With access to a site, that takes the place of the server.
    LocalClient(const Options& options, SavedState saved, const std::optional<lichess::Access>& access = std::nullopt);

    /// Set if the login at the site has ended, and the run with it.
    const std::optional<lichess::Ending>& end_of_login() const { return end_of_login_; }

private:
    void prepare() override;
    void start() override;
    Transport* transport() override;
    void remember(const Context& context) override;
    void carry_out_on_machine(const Effects& effects) override;

    /// Makes the engines that are running match what the screens want.
    void before_drawing() override;
    void finish(Exit& exit) override;

    void on_connected(const std::optional<PeerCertificate>& certificate) override;
    void on_disconnected(LinkFailure failure) override;
    void on_evaluation(const EngineQuery& query, const Evaluation& evaluation, bool is_final) override;
    void on_engine_failure(const std::string& sentence) override;

    void move_to(ServerKind server_kind);
    void go_offline();
    void on_offline_server(const Address& server);
    void connect_to(const Address& server, bool encrypted);
    void connect_to_site(lichess::Outside& site);
    void on_site_ending(const lichess::Ending& ending);
    void open(const OpenFile& file);

    Options options_;
    std::optional<OfflineHost> offline_;
    std::optional<ServerLink> link_;
    std::optional<lichess::Network> site_;
    std::optional<lichess::LichessLink> site_link_;
    std::optional<lichess::Ending> end_of_login_;
    PositionAnalyzer analyzer_;
    SavedState saved_;
    std::optional<int> first_file_;  ///< From the command line, opened before the terminal was taken.
};

}  // namespace chess::client
