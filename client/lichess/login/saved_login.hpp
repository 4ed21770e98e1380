#pragma once

#include <string>

#include "client/lichess/site.hpp"

namespace chess::client::lichess {

/// What is remembered of one site, in a file that only its owner can read. Failures of the disk throw
/// `std::system_error`.
struct SavedLogin {
    std::string site;  ///< Its origin, so that a file which was renamed serves no other.
    proto::Token token;
    bool is_from_oauth = false;  ///< Nothing else uses it, so logging out revokes it.
    std::string fingerprint;     ///< Of a certificate that the player trusts though no authority does.

    /// A file that is damaged counts as none.
    static SavedLogin read(const Site& site);
    void write() const;

    /// Returns false if there was none.
    bool remove() const;

    static void fields(auto& self, auto& field) {
        field("site", self.site);
        field("token", self.token);
        field.if_set("oauth", self.is_from_oauth);
        field.or_default("fingerprint", self.fingerprint);
    }
};

}  // namespace chess::client::lichess
