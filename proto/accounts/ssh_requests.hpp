#pragma once

#include <string>
#include <vector>

#include "proto/core/request.hpp"

// What the server keeps for those who come by ssh, and so have no files of their own.
namespace chess::proto {

struct SshKey {
    std::string fingerprint;  ///< As `ssh-keygen -l` shows it.
    bool in_use = false;      ///< By the connection that asks.

    static void fields(auto& self, auto& field) {
        field("fingerprint", self.fingerprint);
        field.if_set("in_use", self.in_use);
    }
};

struct KeysReply {
    std::vector<SshKey> keys;

    static void fields(auto& self, auto& field) { field("keys", self.keys); }
};

struct GetKeys : Bare {
    static constexpr std::string_view type = "keys";
    using Reply = KeysReply;
};

struct RemoveKey {
    static constexpr std::string_view type = "remove_key";
    using Reply = Done;
    std::string fingerprint;

    static void fields(auto& self, auto& field) { field("fingerprint", self.fingerprint); }
};

struct SettingsReply {
    std::string settings;  ///< Empty if none were saved.

    static void fields(auto& self, auto& field) { field("settings", self.settings); }
};

struct GetSettings : Bare {
    static constexpr std::string_view type = "settings";
    using Reply = SettingsReply;
};

struct SaveSettings {
    static constexpr std::string_view type = "save_settings";
    using Reply = Done;
    static constexpr std::size_t longest = 1024;  ///< In bytes.
    std::string settings;                         ///< The server does not look inside.

    static void fields(auto& self, auto& field) { field("settings", self.settings); }
};

}  // namespace chess::proto
