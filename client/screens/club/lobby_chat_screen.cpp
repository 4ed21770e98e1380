#include "client/screens/club/lobby_chat_screen.hpp"

#include <algorithm>

#include "client/core/online/chat_room.hpp"

namespace chess::client {
namespace {

class LobbyChatScreen final : public Screen {
public:
    explicit LobbyChatScreen(Context& context) : Screen(context), room_(context, std::nullopt) {}

    void say(const std::string& words) const {
        if (words.empty()) return room_.converse();
        room_.say(words);
    }

private:
    Frame draw(Canvas& canvas, const Appearance& /*look*/) const override {
        const Rect sheet = canvas.bounds().centered({std::min(canvas.size().width, 90), canvas.size().height});
        canvas.write(sheet.row(0), {{"Lobby chat", strong}}, Align::center);
        room_.draw(canvas, sheet.inset(1, 2));
        return {footer_of(sheet), canvas.bounds()};
    }

    KeyHints hints() const override { return {{Key::enter, "say something"}, {Key::escape, "back"}, {'?', "keys"}}; }
    std::vector<std::string> describe() const override { return {"Lobby chat. Type say and your words, or leave."}; }
    std::vector<std::string> take_news() override { return room_.take_news(); }

    void on_event(const proto::Notice& event) override { room_.on_event(event); }
    void on_link(LinkChange change) override { room_.on_link(change); }
    void on_closed() override { room_.leave(); }

    ChatRoom room_;
};

}  // namespace

void show_lobby_chat(Context& context, bool keeps_screens) {
    if (!context.check(context.session().obstacle_to(proto::EnterRoom::type))) return;
    if (keeps_screens || context.make_way()) context.cover_with<LobbyChatScreen>();
}

void add_lobby_chat_commands(CommandTable& commands) {
    commands.add<LobbyChatScreen>("in the lobby's chat",
                                  {{"say TEXT", {Key::enter, key('c')}, "Say something", &LobbyChatScreen::say}});
}

}  // namespace chess::client
