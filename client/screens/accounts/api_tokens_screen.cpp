#include "client/screens/accounts/api_tokens_screen.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/core/stack/menu_screen.hpp"
#include "client/screens/accounts/new_api_token.hpp"

namespace chess::client {
namespace {

class ApiTokensScreen final : public MenuScreen {
public:
    ApiTokensScreen(Context& context, std::vector<proto::ApiToken> tokens)
        : MenuScreen(context), tokens_(std::move(tokens)) {}

private:
    std::string title() const override { return "Your API tokens"; }
    std::string remark() const override {
        return tokens_.empty() ? "With one, a bot or an electronic board plays as you." : "Choose one to revoke it.";
    }

    Menu items() const override {
        Menu menu;
        for (const proto::ApiToken& token : tokens_) {
            const std::string date = date_text(token.created_at);
            menu.push_back({.label = text::printable(token.description),
                            .detail = context().is_text_mode() ? date + ", " + scopes_text(token) : date,
                            .choose = [this, token] { ask_to_revoke(token); },
                            .needs_detail = true});
        }
        Menu ways{{"New token", "", [this] { make_api_token(context(), changing_list(add)); }}};
        if (!context().session().me().bot)
            ways.push_back({"Become a bot", "only before your first game", [this] { ask_to_become_bot(); }});
        ways.push_back({"Back", "", running("profile")});
        add_group(menu, std::move(ways));
        return menu;
    }

    void draw_below(Canvas& canvas, Rect area, const Appearance& /*look*/) const override {
        if (row() >= tokens_.size()) return;
        int place = 0;
        for (const std::string& line : wrap(scopes_text(tokens_[row()]), area.width)) {
            if (place < area.height) canvas.write(area.row(place++), {{line, faint}}, Align::center);
        }
    }

    static std::string scopes_text(const proto::ApiToken& token) {
        std::string names;
        for (const proto::Scope scope : token.scopes) names.append(names.empty() ? "" : " ").append(name_of(scope));
        return names.empty() ? "no scopes" : names;
    }

    using Tokens = std::vector<proto::ApiToken>;
    static void add(Tokens& tokens, const proto::ApiToken& token) { tokens.push_back(token); }
    static void remove(Tokens& tokens, const proto::ApiToken& token) { std::erase(tokens, token); }

    /// For a reply, which may come after this list has closed, or another has opened.
    std::function<void(const proto::ApiToken&)> changing_list(void (*change)(Tokens&, const proto::ApiToken&)) const {
        return [&screens = context().screens(), change](const proto::ApiToken& token) {
            if (auto* list = screens.find<ApiTokensScreen>()) change(list->tokens_, token);
        };
    }

    void ask_to_revoke(const proto::ApiToken& token) const {
        const auto on_revoked = [&shared = context(), token, drop = changing_list(remove)](const proto::Done& /*ok*/) {
            drop(token);
            shared.say("That token is revoked.");
        };
        context().confirm(fmt::format("Revoke {}? What uses it stops working.", text::quoted(token.description)),
                          [&shared = context(), token, on_revoked] {
                              shared.send(proto::RevokeApiToken{token.fingerprint}, {on_revoked});
                          });
    }

    void ask_to_become_bot() const {
        context().confirm("Make this account a bot? That cannot be undone.", [&shared = context()] {
            shared.send(proto::BecomeBot{},
                        {[&shared](const proto::Done& /*ok*/) { shared.say("This account is a bot now."); }});
        });
    }

    Tokens tokens_;
};

}  // namespace

bool has_api_tokens(const Context& context) {
    return context.session().offers("api_tokens");
}

void show_api_tokens(Context& context) {
    if (const Session& session = context.session(); session.is_online()) {
        if (!has_api_tokens(context)) return context.warn("This server gives no API tokens.");
        if (!session.me().account) return context.warn("You are a guest. API tokens belong to an account.");
    }
    context.send(proto::ListApiTokens{},
                 {[&context](const proto::ApiTokenList& list) { context.go_to<ApiTokensScreen>(list.api_tokens); }});
}

}  // namespace chess::client
