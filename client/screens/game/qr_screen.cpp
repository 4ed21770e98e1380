#include "client/screens/game/qr_screen.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "client/screens/game/game_screen.hpp"
#include "client/screens/game/invitation.hpp"

namespace chess::client {

namespace {

bool has_free_seat(const OpenGame* open) {
    return open != nullptr && open->game().state().status == proto::Status::waiting;
}

/// Covers the game that it invites to.
class QrScreen final : public Screen {
public:
    QrScreen(Context& context, std::string link, QrCode code)
        : Screen(context), link_(std::move(link)), code_(std::move(code)) {}

    Frame draw(Canvas& canvas, const Appearance& look) const override {
        const Footer footer = footer_of(canvas.bounds());
        const Rect page{.width = canvas.size().width, .height = footer.message.y};
        std::vector<std::string> lines = wrap(link_, page.width);
        Size picture = size_of(code_);
        const int rows = picture.height + static_cast<int>(lines.size());
        auto obstacle = obstacle_to_qr_codes(look);
        if (!obstacle && (picture.width > page.width || rows > page.height))
            obstacle =
                fmt::format("The QR code needs {}x{}. This window is {}x{}.", std::max(picture.width, page.width),
                            rows + canvas.size().height - page.height, page.width, canvas.size().height);
        if (obstacle) {
            picture = {};
            const std::vector<std::string> words = wrap(*obstacle, page.width);
            lines.insert(lines.begin(), words.begin(), words.end());
        }
        const Rect block = page.centered({picture.width, picture.height + static_cast<int>(lines.size())});
        if (!obstacle) draw_qr_code(canvas, {block.x, block.y}, code_, look);
        for (int row = block.y + picture.height; const std::string& line : lines)
            canvas.write(page.row(row++), {{line, {}}}, Align::center);
        return {footer, canvas.bounds()};
    }

    KeyHints hints() const override { return {{Key::escape, "back to the board"}}; }

    // The game's screen is lower in the stack, and has had the event already.
    void on_event(const proto::Notice& /*event*/) override {
        if (!has_free_seat(context().screens().open_game())) context().screens().close(*this);
    }

private:
    std::string link_;
    QrCode code_;
};

void show_qr_code(GameScreen& screen, const QrEncoder& encode) {
    Context& context = screen.context();
    const Invitation invitation = invitation_to(screen.open_game()->game(), context.session());
    if (invitation.link.empty()) return context.warn("This server gives no link, so there is no QR code.");
    if (context.is_text_mode()) return context.warn("Text mode draws no QR code. The link is " + invitation.link);
    const auto code = encode(invitation.link);
    if (!code) return context.warn(code.error());
    context.screens().push(std::make_unique<QrScreen>(context, invitation.link, *code));
    const auto& invite = context.session().invite();
    if (invite && invite->reach == proto::Reach::this_machine)
        context.warn("Only this machine can connect, so no phone can open this link.");
}

}  // namespace

void add_qr_screen(Features& features, const QrEncoder& encode) {
    // No move starts with this key. A letter could be part of one, or of a piece's name.
    const Key qr_key = key('#');
    features.commands.add<GameScreen>(
        "while a game waits for a friend",
        {{"qr",
          {qr_key},
          "Show its link as a QR code",
          [encode](GameScreen& screen, const std::string& /*none*/) { show_qr_code(screen, encode); }}},
        [](const GameScreen& screen) {
            return !invitation_to(screen.open_game()->game(), screen.context().session()).command.empty();
        });
    features.commands.add<QrScreen>(
        "at that QR code",
        {{"qr", {qr_key, Key::enter, key(' ')}, "Close it", [](QrScreen& screen) { screen.context().leave(); }}});
}

}  // namespace chess::client
