#pragma once

#include <optional>
#include <string>

#include "client/model/wording/time_text.hpp"
#include "client/saved_state/identity_file.hpp"
#include "client/saved_state/settings_file.hpp"

namespace chess::client {

/// What the client remembers from one run to the next. A disk that fails it costs that memory, and never the game.
class SavedState {
public:
    /// How an identity is held.
    enum class Hold : std::uint8_t {
        alone,    ///< A second client is another player.
        shared,   ///< A second client is the same player.
        unsaved,  ///< As that, and nothing is written.
    };

    explicit SavedState(SettingsFile settings);

    /// Lets go of any identity, and takes one for that server from that folder.
    Identity take_identity(const std::optional<std::filesystem::path>& folder, const std::string& server_key,
                           const std::string& name, Hold hold);

    const Settings& settings() const { return settings_.settings(); }
    const Pace& pace() const { return pace_; }

    /// Writes what has changed. Returns a line for the player if that failed.
    std::optional<std::string> save(const Identity& identity, const Pace& pace, const Settings& settings);

    /// Notes that the client was not killed, and lets go of the identity.
    void close();

private:
    SettingsFile settings_;
    std::optional<IdentityFile> identity_;
    Pace pace_ = usual_pace;
    std::string trouble_;
};

}  // namespace chess::client
