#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "proto/core/address.hpp"

namespace chess::client::lichess {

/// The origin of a server that speaks Lichess's API. It is always one to which a token may go: encrypted, or on this
/// machine.
class Site {
public:
    static Site lichess_org() { return {{.host = "lichess.org", .port = https_port}, true}; }

    /// Reads "https://HOST", with or without a port, "http://" and the same, or HOST alone for the first. The error is
    /// a phrase.
    static Result<Site, std::string> parse(std::string_view url);

    const proto::Address& address() const { return address_; }
    bool is_encrypted() const { return is_encrypted_; }

    /// Such as "lichess.org" or "club:6464".
    std::string name() const;

    /// Without a last slash.
    std::string url() const { return (is_encrypted_ ? "https://" : "http://") + name(); }

    /// Lichess marks its tokens, and only lichess.org or a copy of it on this machine can have made such a one.
    bool may_have_made(std::string_view token) const;

    friend bool operator==(const Site& one, const Site& other) { return one.url() == other.url(); }

private:
    static constexpr std::uint16_t http_port = 80;
    static constexpr std::uint16_t https_port = 443;

    Site(proto::Address address, bool encrypted) : address_(std::move(address)), is_encrypted_(encrypted) {}

    proto::Address address_;
    bool is_encrypted_;
};

/// All that it takes to speak to a site as someone.
struct Access {
    Site site;
    proto::Token token;      ///< Empty to speak as nobody.
    std::string pinned_key;  ///< In libcurl's form. If there is one, it takes the place of the system's authorities.
};

}  // namespace chess::client::lichess
