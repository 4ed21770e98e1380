#pragma once

#include <optional>
#include <string>

#include "client/app/client.hpp"
#include "client/visitor/inherited_link.hpp"

namespace chess::client {

/// The client that a server runs for someone who came by ssh. It is confined before it reads a key, and the server
/// keeps its settings.
class VisitorClient final : public Client {
public:
    explicit VisitorClient(const Options& options);

private:
    void start() override;
    Transport* transport() override { return &link_; }
    void remember(const Context& context) override;
    void on_disconnected(LinkFailure failure) override;
    void keep_settings_in_step(Context& context);

    InheritedLink link_;
    std::optional<proto::PlayerId> settings_owner_;  ///< The player whose settings have been asked for.
    std::optional<std::string> saved_settings_;      ///< Nothing until they have come.
    bool is_check_due_ = false;
};

}  // namespace chess::client
