#include "client/screens/accounts/keys_screen.hpp"

#include <utility>
#include <vector>

#include "client/core/stack/menu_screen.hpp"

namespace chess::client {

namespace {

void remove_key(Context& context, const proto::SshKey& key) {
    const auto on_removed = [&context, key](const proto::Done& /*done*/) {
        if (key.in_use) return context.session().on_logged_out();
        show_keys(context);
        context.say("That key is removed.");
    };
    context.send(proto::RemoveKey{key.fingerprint}, {on_removed});
}

class KeysScreen final : public MenuScreen {
public:
    KeysScreen(Context& context, std::vector<proto::SshKey> keys) : MenuScreen(context), keys_(std::move(keys)) {}

private:
    std::string title() const override { return "Your ssh keys"; }
    std::string remark() const override {
        return keys_.empty() ? "None yet. Logging in over ssh adds the key that you came with."
                             : "Each logs in as you. Choose one to remove it.";
    }

    Menu items() const override {
        Menu menu;
        for (Context& shared = context(); const proto::SshKey& key : keys_) {
            menu.push_back({text::printable(key.fingerprint), key.in_use ? "in use" : "", [&shared, key] {
                                if (key.in_use && !shared.check_no_clock_runs()) return;
                                shared.confirm(key.in_use ? "Remove this key, and log out?" : "Remove that key?",
                                               [&shared, key] { remove_key(shared, key); });
                            }});
        }
        add_group(menu, {{"Back", "", running("profile")}});
        return menu;
    }

    std::vector<proto::SshKey> keys_;
};

}  // namespace

void show_keys(Context& context) {
    if (context.session().is_online() && !context.session().me().account)
        return context.warn("You are a guest. Keys are tied to an account.");
    context.send(proto::GetKeys{},
                 {[&context](const proto::KeysReply& reply) { context.go_to<KeysScreen>(reply.keys); }});
}

}  // namespace chess::client
