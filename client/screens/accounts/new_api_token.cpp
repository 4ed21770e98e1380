#include "client/screens/accounts/new_api_token.hpp"

#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "client/core/clipboard.hpp"
#include "client/core/dialogs/prompt.hpp"
#include "client/core/stack/menu_screen.hpp"

namespace chess::client {
namespace {

using OnTokenMade = std::function<void(const proto::ApiToken&)>;

std::string_view purpose_of(proto::Scope scope) {
    return std::array{"See challenges", "Make and answer them", "Play as a person", "Play as a bot"}.at(
        static_cast<std::size_t>(scope));
}

/// The token, which the server cannot show again. So it stays behind a game that begins.
class SecretScreen final : public MenuScreen {
public:
    SecretScreen(Context& context, std::string secret) : MenuScreen(context), secret_(std::move(secret)) {}

private:
    std::string title() const override { return "Your new API token"; }
    std::string remark() const override { return "It is shown only once. Keep it secret."; }
    Lifetime lifetime() const override { return Lifetime::behind_games; }

    Menu items() const override {
        return {{"Copy it", "", [this] { copy_to_clipboard(context(), "the token", secret_); }},
                {"Done", "", running("leave")}};
    }

    /// Alone in its row, so that selecting it in the terminal takes nothing else.
    void draw_below(Canvas& canvas, Rect area, const Appearance& /*look*/) const override {
        canvas.write(area.row(0), {{secret_, strong}}, Align::center);
    }

    std::string secret_;
};

void show_secret(Context& context, const proto::Token& token) {
    const std::string secret = text::printable(token.str());
    if (context.is_text_mode()) return context.say("Your new API token is shown only once. Keep it secret.\n" + secret);
    context.cover_with<SecretScreen>(secret);
}

/// What a new token may do. At first that is all that the account's kind of program needs.
class ScopesScreen final : public MenuScreen {
public:
    ScopesScreen(Context& context, std::string description, OnTokenMade on_made)
        : MenuScreen(context),
          description_(std::move(description)),
          on_made_(std::move(on_made)),
          scopes_{proto::Scope::challenge_read, proto::Scope::challenge_write,
                  context.session().me().bot ? proto::Scope::bot_play : proto::Scope::board_play} {}

private:
    std::string title() const override { return "New API token"; }
    std::string remark() const override { return "For " + text::quoted(description_) + "."; }

    Menu items() const override {
        Menu switches;
        for (const proto::Scope scope : values_of(proto::Scope{})) {
            const auto turn = [&screens = context().screens(), scope] {
                auto& scopes = screens.find<ScopesScreen>()->scopes_;
                if (scopes.erase(scope) == 0) scopes.insert(scope);
            };
            switches.push_back({fmt::format("{} {}", in_column(std::string(name_of(scope)), 16), purpose_of(scope)),
                                scopes_.contains(scope) ? "yes" : "no", turn, [turn](int /*direction*/) { turn(); }});
        }
        Menu menu{{"Make the token", "", [this] { submit(); }}};
        add_group(menu, std::move(switches));
        return menu;
    }

    void submit() const {
        const auto take = [&shared = context(), on_made = on_made_](const proto::NewApiToken& made) {
            on_made(made.api_token);
            show_secret(shared, made.token);
        };
        if (context().send(proto::CreateApiToken{description_, {scopes_.begin(), scopes_.end()}}, {take}))
            context().screens().close(*this);
    }

    std::string description_;
    OnTokenMade on_made_;
    std::set<proto::Scope> scopes_;
};

}  // namespace

void make_api_token(Context& context, const OnTokenMade& on_made) {
    ask_for_line(context, "What will use it: ", [&context, on_made](const std::string& description) {
        constexpr std::size_t longest = proto::ApiToken::longest_description;
        if (text::decode(description).size() > longest)
            return context.check(fmt::format("A description has at most {} characters.", longest));
        context.cover_with<ScopesScreen>(description, on_made);
        return true;
    });
}

}  // namespace chess::client
