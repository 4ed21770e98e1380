#include "client/screens/accounts/accounts.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/screens/accounts/api_tokens_screen.hpp"
#include "client/screens/accounts/form.hpp"
#include "client/screens/accounts/keys_screen.hpp"
#include "client/screens/accounts/opening_results.hpp"
#include "client/screens/accounts/rating_screens.hpp"

namespace chess::client {

namespace {

using Objection = std::optional<std::string>;

Objection objection_to_logging_in(const Session& session) {
    if (session.me().account) return "You are logged in already.";
    return session.is_offline() ? Objection("Accounts are for playing online.") : std::nullopt;
}

/// The length is checked here as well as by the server, so that a `bad_request` can only be about the name.
Objection mistake_in(const std::string& password, const std::string& repeated) {
    if (password != repeated) return "The two passwords differ.";
    const std::size_t length = text::decode(text::trim(password)).size();
    if (length >= proto::shortest_password && length <= proto::longest_password) return std::nullopt;
    return fmt::format("A password has {} to {} characters.", proto::shortest_password, proto::longest_password);
}

void take_login(Context& context, const proto::LoginReply& login) {
    close_profile(context);
    context.session().on_logged_in(login);
}

Objection objection_to_changing_player(const Context& context) {
    if (auto objection = objection_to_logging_in(context.session())) return objection;
    return context.games().mine().timed_game_under_way() ? Objection("Finish your timed game first.") : std::nullopt;
}

class LoginForm final : public Form {
public:
    explicit LoginForm(Context& context) : Form(context, "Log in", {{"Name"}, {"Password", true}}) {}

    Objection objection() const override { return objection_to_changing_player(context()); }

private:
    void submit() override { send(proto::LogIn{value(0), value(1)}, take_login); }
};

class RegistrationForm final : public Form {
public:
    explicit RegistrationForm(Context& context) : Form(context, "Register", fields_for(context)) {}

    Objection objection() const override {
        if (auto objection = objection_to_logging_in(context().session())) return objection;
        if (context().session().registration() != proto::Registration::closed) return std::nullopt;
        return "Registration is closed. Ask the operator for an account.";
    }

private:
    static std::vector<Field> fields_for(const Context& context) {
        std::vector<Field> fields{{"Name"}, {"Password", true}, {"Once more", true}};
        // Where no guests are taken, a script has to give a fourth line whether or not there is a code.
        const auto known = context.is_scripted() && context.session().link() == Link::logged_out
                               ? std::nullopt
                               : context.session().registration();
        if (known != proto::Registration::open) fields.push_back({known ? "Club code" : "Any club code"});
        return fields;
    }

    Objection mistake() const override { return mistake_in(value(1), value(2)); }
    void submit() override { send(proto::Register{value(0), value(1), value(3)}, take_login); }
};

/// For a member whom an organiser has entered, and who has yet to choose a password.
class InvitationForm final : public Form {
public:
    explicit InvitationForm(Context& context)
        : Form(context, "Accept an invitation", {{"Code or link"}, {"New password", true}, {"Once more", true}}) {}

    Objection objection() const override {
        if (auto objection = objection_to_changing_player(context())) return objection;
        return context().session().may_have_invitations() ? std::nullopt
                                                          : Objection("This server gives no invitations.");
    }

private:
    Objection mistake() const override { return mistake_in(value(1), value(2)); }

    void submit() override {
        constexpr std::string_view mark = "#invitation=";
        const std::string typed = value(0);
        const std::size_t place = typed.find(mark);
        const std::string code = place == std::string::npos ? typed : typed.substr(place + mark.size());
        send(proto::AcceptInvitation{std::string(text::trim(code)), value(1)}, take_login);
    }
};

class PasswordForm final : public Form {
public:
    explicit PasswordForm(Context& context)
        : Form(context, "Change password", {{"Old password", true}, {"New password", true}, {"Once more", true}}) {}

    Objection objection() const override {
        return context().session().me().account ? std::nullopt : Objection("You are a guest, and have no password.");
    }

private:
    Objection mistake() const override { return mistake_in(value(1), value(2)); }

    void submit() override {
        send(proto::ChangePassword{value(0), value(1)}, [](Context& context, const auto& /*done*/) {
            context.say(has_api_tokens(context)
                            ? "Your password is changed. Other machines and API tokens are logged out."
                            : "Your password is changed, and other machines are logged out.");
        });
    }
};

template <std::derived_from<Form> Chosen>
void open_form(Context& context) {
    auto form = std::make_unique<Chosen>(context);
    // In text mode the form takes its lines first, so that a script's password is never read as a command.
    if (context.is_text_mode() || context.check(form->objection())) context.screens().show(std::move(form));
}

void log_out(Context& context) {
    if (context.check_no_clock_runs())
        context.send(proto::LogOut{}, {[&context](const auto& /*done*/) { context.session().on_logged_out(); }});
}

}  // namespace

void add_accounts(Features& features) {
    features.commands.add_everywhere({
        {"profile [NAME]", {}, "Show your ratings, or another's", show_profile},
        {"openings",
         {},
         "Show your results by opening and colour",
         show_opening_results,
         proto::GetOpeningResults::type},
        {"leaders [KIND]", {}, "List the best: blitz, rapid and so on", show_leaders, proto::GetLeaders::type},
        {"register", {}, "Make an account, and keep your games", open_form<RegistrationForm>, proto::Register::type},
        {"login", {}, "Log in", open_form<LoginForm>, proto::LogIn::type},
        {"invitation", {}, "Accept one, by its code or link", open_form<InvitationForm>, proto::AcceptInvitation::type},
        {"logout", {}, "Log out on this machine", log_out},
        {"password", {}, "Change your password", open_form<PasswordForm>, proto::ChangePassword::type},
        {"keys", {}, "List your ssh keys, to remove one", show_keys, proto::GetKeys::type},
        {"tokens", {}, "Make or revoke API tokens", show_api_tokens, proto::ListApiTokens::type},
    });
}

}  // namespace chess::client
