#include "client/lichess/login/login.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include <fmt/format.h>

#include "client/lichess/api/api.hpp"
#include "client/lichess/api/calls.hpp"
#include "client/lichess/http/curl_request.hpp"
#include "client/lichess/login/console.hpp"
#include "client/lichess/login/redirect_catcher.hpp"
#include "client/saved_state/known_servers.hpp"
#include "common/base/environment.hpp"

namespace chess::client::lichess {
namespace {

/// A shell's profile may set the variable for other programs, and a club's server must not get that token.
std::optional<std::string> token_given_for(const Site& site) {
    const auto given = environment(Login::variable);
    return given && site.may_have_made(*given) ? given : std::nullopt;
}

}  // namespace

Login::Login(Site site) : site_(std::move(site)), given_(token_given_for(site_)), saved_(SavedLogin::read(site_)) {
    unsetenv(variable);  // NOLINT(concurrency-mt-unsafe)
    std::signal(SIGPIPE, SIG_IGN);
}

Access Login::obtain() {
    if (given_) {
        const auto token = token_from(*given_);
        if (!token) throw std::runtime_error(fmt::format("{} holds something other than a token.", variable));
        if (const auto flaw = flaw_in(*token))
            throw std::runtime_error(fmt::format("{} It is from {}.", *flaw, variable));
        return {site_, *token, pinned_key_};
    }
    if (!saved_.token.str().empty()) {
        if (const auto flaw = flaw_in(saved_.token)) on_refused(*flaw + " It was saved here.");
    }
    if (saved_.token.str().empty()) log_in();
    return {site_, saved_.token, pinned_key_};
}

void Login::on_refused(const std::string& sentence) {
    if (given_) throw std::runtime_error(fmt::format("{} Put a new token in {}, or unset it.", sentence, variable));
    console::say(sentence);
    keep({}, false);
}

std::string Login::log_out() {
    std::string outcome = fmt::format("You are logged out of {}.", site_.name());
    if (saved_.is_from_oauth) {
        try {
            const HttpRequest revocation{.method = HttpRequest::Method::remove, .target = "/api/token"};
            const HttpResponse response = ask(revocation, saved_.token);
            if (!is_success(response.status) && response.status != 401)
                throw std::runtime_error(refusal_for(site_.name(), revocation, response.status, response.body).message);
        } catch (const std::runtime_error& cause) {
            outcome += fmt::format(" The token could not be revoked, so do that on the site. {}", cause.what());
        }
    } else if (!saved_.token.str().empty()) {
        outcome += " The token that you pasted works until you revoke it there.";
    }
    if (!saved_.remove()) outcome = fmt::format("No login was saved for {}.", site_.name());
    return given_ ? fmt::format("{} {} still holds a token.", outcome, variable) : outcome;
}

HttpResponse Login::ask(const HttpRequest& request, const proto::Token& token) {
    while (true) {
        const auto response = fetch({site_, token, pinned_key_}, request);
        if (response && response->status != 429) return *response;
        if (response) {
            console::say(fmt::format("{} asks for a pause. Waiting a minute.", site_.name()));
            std::this_thread::sleep_for(Pause::length);
        } else if (response.error().is_untrusted && pinned_key_.empty() && site_ != Site::lichess_org()) {
            decide_on_certificate();
        } else {
            throw std::runtime_error(fmt::format("Cannot reach {}: {}.", site_.name(), response.error().cause));
        }
    }
}

std::string Login::ask_for_body(const HttpRequest& request, const proto::Token& token) {
    const HttpResponse response = ask(request, token);
    if (is_success(response.status)) return response.body;
    if (response.status == 404) throw std::runtime_error(fmt::format("{} does not speak Lichess's API.", site_.name()));
    throw std::runtime_error(refusal_for(site_.name(), request, response.status, response.body).message);
}

void Login::decide_on_certificate() {
    const ShownCertificate shown = read_certificate(CurlRequest::certificate_of(Libcurl(), site_));
    if (shown.fingerprint != saved_.fingerprint) {
        if (!saved_.fingerprint.empty() || !saved_.token.str().empty())
            throw std::runtime_error(
                fmt::format("The certificate of {} has changed, and is not trusted. Nothing was sent.\n"
                            "It now has the fingerprint {}.\n"
                            "If its operator confirms that one, run: chess-client --lichess {} --logout",
                            site_.name(), shown.fingerprint, text::for_shell(site_.url())));
        if (!is_vouched_for(shown.fingerprint))
            throw std::runtime_error("The certificate is not trusted. Nothing was sent.");
        saved_.fingerprint = shown.fingerprint;
        save();
    }
    pinned_key_ = shown.key;
}

bool Login::is_vouched_for(const std::string& fingerprint) const {
    using Verdict = KnownServers::Verdict;
    // A member knows the club's server from playing there in its own protocol. Nothing is noted of this machine.
    const auto folder = site_.address().is_loopback() ? std::nullopt : state_folder();
    const Verdict verdict = folder ? KnownServers(*folder).judge(site_.address(), {fingerprint}) : Verdict::first_seen;
    if (verdict == Verdict::fine) return true;
    console::say(fmt::format("No authority vouches for the certificate of {}. Its fingerprint is", site_.name()));
    console::say(fingerprint);
    if (verdict != Verdict::first_seen) {
        console::say(
            fmt::format("It showed another before. If its operator confirms this one, run: chess-client --forget {}",
                        text::for_shell(site_.address().str())));
        return false;
    }
    if (!console::is_attended()) {
        console::say("To trust it, run this once in a terminal.");
        return false;
    }
    console::say("If its operator has given you just that one, type yes to trust it from now on.");
    return text::lowercase(console::read_line()) == "yes";
}

std::optional<std::string> Login::flaw_in(const proto::Token& token) {
    const std::string body = ask_for_body(token_test(token));
    // A page from something in between must not cost the saved login.
    if (!text::trim(body).starts_with('{'))
        throw std::runtime_error(fmt::format("{} does not speak Lichess's API.", site_.name()));
    const auto scopes = read_scopes(body, token);
    if (!scopes) return fmt::format("{} does not know the token, or no longer.", site_.name());
    if (std::ranges::count(*scopes, calls::play_scope) > 0) return std::nullopt;
    return fmt::format("The token lacks the scope {}, which playing needs.", calls::play_scope);
}

void Login::log_in() {
    if (!console::is_attended())
        throw std::runtime_error(
            fmt::format("You are not logged in to {}. Log in once in a terminal, or set {} to a token made there.",
                        site_.name(), variable));
    const bool has_oauth = site_ == Site::lichess_org() || ask({.target = "/oauth"}).status != 404;
    const console::HiddenTyping hidden;
    if (has_oauth) return log_in_by_oauth();
    console::say(fmt::format("{} takes a personal token with the scope {}.", site_.name(), calls::play_scope));
    console::say("Make one in your profile there, under API tokens, or ask its operator to run");
    console::say("chess-server create-token NAME.");
    console::say("");
    do {
        console::say("Paste the token, and press Enter. It is not shown.");
    } while (!take_pasted(console::read_line()));
}

void Login::log_in_by_oauth() {
    RedirectCatcher catcher;
    const Authorization authorization(catcher.address());
    const auto is_answer = [&authorization](std::string_view address) { return authorization.is_answered_by(address); };
    const std::string address = authorization.address_at(site_);
    for (const std::string& line : std::vector<std::string>{
             fmt::format("To log in to {}, open this address in a browser:", site_.name()), "", address, "",
             "If the browser is on another machine, it ends at a page that cannot be loaded.",
             "Paste that page's address here, and press Enter. What you paste is not shown.",
             fmt::format("Or paste a token with the scope {}, from {}/account/oauth/token", calls::play_scope,
                         site_.url())})
        console::say(line);
    console::open_in_browser(address);
    while (true) {
        if (const auto caught = catcher.await(is_answer)) return redeem(authorization, *caught);
        const std::string line = console::read_line();
        if (is_answer(line)) return redeem(authorization, line);
        if (line.find('?') != std::string::npos) {
            console::say("That address is not the answer to this login.");
        } else if (take_pasted(line)) {
            return;
        }
    }
}

void Login::redeem(const Authorization& authorization, std::string_view address) {
    const auto exchange = authorization.exchange_for(address);
    if (!exchange) throw std::runtime_error(exchange.error());
    const auto token = read_access_token(ask_for_body(*exchange));
    if (!token) throw std::runtime_error(fmt::format("{} gave no token.", site_.name()));
    keep(*token, true);
}

bool Login::take_pasted(const std::string& line) {
    const auto token = token_from(line);
    const auto flaw = token ? flaw_in(*token) : "That is no token.";
    if (flaw) console::say(*flaw);
    if (token && !flaw) keep(*token, false);
    return !flaw;
}

void Login::keep(const proto::Token& token, bool is_from_oauth) {
    saved_.token = token;
    saved_.is_from_oauth = is_from_oauth;
    save();
}

void Login::save() const {
    try {
        saved_.write();
    } catch (const std::system_error& cause) {
        console::say(fmt::format("This login cannot be saved: {}", cause.what()));
    }
}

}  // namespace chess::client::lichess
