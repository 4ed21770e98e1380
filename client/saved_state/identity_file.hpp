#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

#include "client/model/identity.hpp"
#include "common/base/files.hpp"

namespace chess::client {

/// One of a user's identities at a server, in a private file that is locked while this lives. A client that is
/// started again finds its identity free, and a second client beside it does not, so it is another player.
class IdentityFile {
public:
    static constexpr int most_per_server = 1000;

    /// Of the free identities with that name, or logged in under it, takes one with a timed game, then one that is
    /// logged in, then one with any game, one whose client was killed, and the one used last; or starts a new one. A
    /// file that cannot be understood is passed over and left alone. Throws `std::system_error`.
    /// An empty name matches any.
    static IdentityFile claim(const std::filesystem::path& folder, const std::string& server, const std::string& name);

    /// The same choice, but of all the identities, and without locking: to be the same player as a running client.
    static IdentityFile share(const std::filesystem::path& folder, const std::string& server, const std::string& name);

    const Identity& identity() const { return identity_; }

    /// Throws `std::system_error`.
    void save(const Identity& identity);

private:
    static IdentityFile choose(const std::filesystem::path& place, const std::string& name, bool exclusive);

    IdentityFile(std::filesystem::path path, std::optional<files::Lock> lock, Identity identity)
        : path_(std::move(path)), lock_(std::move(lock)), identity_(std::move(identity)) {}

    std::filesystem::path path_;
    std::optional<files::Lock> lock_;
    Identity identity_;
};

}  // namespace chess::client
