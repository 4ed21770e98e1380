#pragma once

#include <optional>
#include <string>

#include "client/lichess/http/network.hpp"
#include "client/lichess/login/oauth.hpp"
#include "client/lichess/login/saved_login.hpp"

namespace chess::client::lichess {

/// Finds a token for a site: the one in the environment, the saved one, or a new one from the player. It blocks, and
/// speaks through the console. What stops it is thrown as `std::runtime_error`, in sentences.
class Login {
public:
    static constexpr const char* variable = "LICHESS_TOKEN";

    /// Takes the variable out of the environment, so that no engine or browser gets it. No other thread may run yet.
    explicit Login(Site site);

    /// The site has just confirmed the token, and its scope.
    Access obtain();

    /// The site has refused that token since.
    void on_refused(const std::string& sentence);

    /// Forgets the site, and revokes a token that was made for this client. Returns what to tell the player.
    std::string log_out();

private:
    /// Waits out any pause. The token is empty to ask as nobody.
    HttpResponse ask(const HttpRequest& request, const proto::Token& token = {});

    /// The same, if anything but success is the end.
    std::string ask_for_body(const HttpRequest& request, const proto::Token& token = {});

    /// Pins a certificate that no authority vouches for, if the player does.
    void decide_on_certificate();
    bool is_vouched_for(const std::string& fingerprint) const;

    /// A sentence on why the token will not do.
    std::optional<std::string> flaw_in(const proto::Token& token);

    void log_in();
    void log_in_by_oauth();
    void redeem(const Authorization& authorization, std::string_view address);

    /// Returns false, and says why, if it will not do.
    bool take_pasted(const std::string& line);
    void keep(const proto::Token& token, bool is_from_oauth);
    void save() const;

    Site site_;
    std::optional<std::string> given_;
    SavedLogin saved_;
    std::string pinned_key_;
};

}  // namespace chess::client::lichess
