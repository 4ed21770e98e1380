#include "client/screens/club/invitations_screen.hpp"

#include <memory>

#include <fmt/format.h>

#include "client/core/online/paging.hpp"
#include "client/core/saving.hpp"
#include "client/core/stack/text_screen.hpp"
#include "client/model/input/cycle.hpp"
#include "client/model/wording/calendar_text.hpp"
#include "client/screens/club/invitation_sheet.hpp"

namespace chess::client {
namespace {

using Invitations = std::vector<proto::MemberInvitation>;

/// One at a time, since each is a secret for one member, who scans it from the organiser's screen.
class InvitationsScreen final : public Screen {
public:
    InvitationsScreen(Context& context, Invitations invitations, QrEncoder encode)
        : Screen(context), invitations_(std::move(invitations)), encode_(std::move(encode)), code_(shown_code()) {}

    void step(int direction) {
        index_ = stepped(index_, direction, invitations_.size());
        code_ = shown_code();
    }

    void print(const std::string& file) const {
        if (!context().features().has_own_machine)
            return show_text(context(), as_lines(), "Each is a secret for that member alone.");
        const auto& invite = context().session().invite();
        const std::string path = file.empty() ? "invitations.html" : file;
        const std::string html =
            invitation_sheet(invitations_, invite ? invite->address : context().session().server(), encode_);
        save_text(context(), path, html, [&shared = context(), path] {
            shared.say(
                fmt::format("Saved in {}. Print it from a browser, and then delete it: the codes are secrets.", path));
        });
    }

private:
    Lifetime lifetime() const override { return Lifetime::behind_games; }

    KeyHints hints() const override {
        return {{"Left Right", "member"},
                {'S', context().features().has_own_machine ? "save all to print" : "list all"},
                {Key::escape, "back"}};
    }

    std::vector<std::string> take_news() override {
        if (std::exchange(was_read_out_, true)) return {};
        const std::string all = as_lines();
        const auto lines = text::split(all, "\n");
        return {lines.begin(), lines.end()};
    }

    Frame draw(Canvas& canvas, const Appearance& look) const override {
        constexpr int text_width = 36;
        const Footer footer = footer_of(canvas.bounds());
        const Rect page{.width = canvas.size().width, .height = footer.message.y};
        auto obstacle = code_ ? obstacle_to_qr_codes(look) : code_.error();
        Size picture = obstacle ? Size{} : size_of(*code_);
        if (picture.width + 2 + text_width > page.width || picture.height > page.height) {
            obstacle = obstacle.value_or("The QR code needs a larger window.");
            picture = {};
        }
        const int width = obstacle ? std::min(page.width, 78) : picture.width + 2 + text_width;
        const Rect block = page.centered({width, obstacle ? std::min(page.height, 14) : picture.height});
        if (!obstacle) draw_qr_code(canvas, {block.x, block.y}, *code_, look);
        const int indent = obstacle ? 0 : picture.width + 2;
        draw_words(canvas, {block.x + indent, block.y, block.width - indent, page.bottom() - block.y},
                   obstacle.value_or(""));
        return {footer, canvas.bounds()};
    }

    void draw_words(Canvas& canvas, Rect area, const std::string& obstacle) const {
        const proto::MemberInvitation& shown = invitations_[index_];
        int row = 0;
        for (const Span& part : Line{{fmt::format("Invitation {} of {}", index_ + 1, invitations_.size()), faint},
                                     {shown.real_name.value_or(shown.name), strong},
                                     {"Account: " + shown.name, {}},
                                     {"Code: " + shown.code, strong},
                                     {shown.link.value_or(""), {}},
                                     {"Works once, until " + local_time_text(shown.expires_at), faint},
                                     {obstacle, faint}}) {
            for (const std::string& line : wrap(text::printable(part.text), area.width)) {
                if (row < area.height) canvas.write(area.row(row++), {{line, part.style}});
            }
            if (area.height >= 14 && !part.text.empty()) ++row;
        }
    }

    Result<QrCode, std::string> shown_code() const {
        const auto& link = invitations_[index_].link;
        if (!link) return std::string("This server gives no link, so there is no QR code.");
        return encode_(*link);
    }

    std::string as_lines() const {
        std::string lines;
        for (const proto::MemberInvitation& one : invitations_)
            lines += text::printable(fmt::format("{} ({}): {}", one.real_name.value_or(one.name), one.name,
                                                 one.link.value_or(one.code))) +
                     "\n";
        return lines;
    }

    Invitations invitations_;  ///< At least one.
    QrEncoder encode_;
    std::size_t index_ = 0;
    Result<QrCode, std::string> code_;
    bool was_read_out_ = false;
};

}  // namespace

void invite_members(Context& context, const std::string& name, const QrEncoder& encode) {
    constexpr std::size_t most_at_once = 10'000;
    const auto all = std::make_shared<Invitations>();
    const auto on_part = [=, &context](const proto::MemberInvitations& part) -> std::optional<proto::InviteMembers> {
        std::ranges::copy(part.invitations, std::back_inserter(*all));
        if (part.next && !part.invitations.empty() && all->size() < most_at_once)
            return proto::InviteMembers{.after = part.next};
        if (all->empty()) {
            context.say("Every member has a password already.");
        } else {
            context.cover_with<InvitationsScreen>(std::move(*all), encode);
            if (part.next) context.warn("There are more. Invite those by name, or when these have been spent.");
        }
        return std::nullopt;
    };
    fetch_parts(context, proto::InviteMembers{name.empty() ? std::nullopt : std::optional(name)}, on_part);
}

void add_invitation_commands(CommandTable& commands) {
    commands.add<InvitationsScreen>(
        "at the invitations",
        {{"", {Key::left, Key::up, key('h')}, "The member before", [](InvitationsScreen& screen) { screen.step(-1); }},
         {"", {Key::right, Key::down, key('l')}, "The next member", [](InvitationsScreen& screen) { screen.step(1); }},
         {"print [FILE]", {key('S')}, "Save them all as a page to print", &InvitationsScreen::print}});
}

}  // namespace chess::client
