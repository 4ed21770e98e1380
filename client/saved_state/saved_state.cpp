#include "client/saved_state/saved_state.hpp"

#include <system_error>

#include "common/base/environment.hpp"

namespace chess::client {
namespace {

constexpr const char* pace_file = "time-control";

std::string not_saved(const std::exception& cause) {
    return std::string("This may be forgotten on restart: ") + cause.what();
}

}  // namespace

SavedState::SavedState(SettingsFile settings)
    : settings_(std::move(settings)), trouble_(settings_.mistake().value_or("")) {
    const auto folder = state_folder();
    try {
        if (const auto pace = parse_pace(folder ? files::read_small(*folder / pace_file).value_or("") : ""))
            pace_ = *pace;
    } catch (const std::system_error& cause) {
        trouble_ = not_saved(cause);
    }
}

Identity SavedState::take_identity(const std::optional<std::filesystem::path>& folder, const std::string& server_key,
                                   const std::string& name, Hold hold) {
    close();
    Identity identity{.name = name};
    try {
        const auto take = hold == Hold::alone ? IdentityFile::claim : IdentityFile::share;
        if (folder) identity = identity_.emplace(take(*folder, server_key, name)).identity();
        if (hold == Hold::unsaved) identity_.reset();
        if (!folder) trouble_ = "HOME is not set, so your games will be forgotten on restart.";
    } catch (const std::system_error& cause) {
        trouble_ = not_saved(cause);
    }
    identity.running = true;
    return identity;
}

std::optional<std::string> SavedState::save(const Identity& identity, const Pace& pace, const Settings& settings) {
    try {
        if (identity_ && identity_->identity() != identity) identity_->save(identity);
        if (const auto folder = state_folder(); folder && std::exchange(pace_, pace) != pace) {
            files::replace(*folder / pace_file, pace_text(pace_) + '\n');
        }
    } catch (const std::system_error& cause) {
        return not_saved(cause);
    }
    if (const auto why = settings_.save(settings)) return "Changed, but not saved: " + *why;
    return trouble_.empty() ? std::nullopt : std::optional(std::exchange(trouble_, {}));
}

void SavedState::close() {
    if (!identity_) return;
    Identity identity = identity_->identity();
    identity.running = false;
    try {
        identity_->save(identity);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the mark only breaks ties.
    }
    identity_.reset();
}

}  // namespace chess::client
