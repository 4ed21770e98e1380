#include "client/screens/club/invitation_sheet.hpp"

#include <fmt/format.h>

#include "client/model/wording/calendar_text.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

constexpr std::string_view sheet_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Invitations</title>
<style>
body { font: 11pt sans-serif; margin: 0; }
section { display: flex; gap: 5mm; align-items: center; padding: 4mm; border-bottom: 1px dashed; break-inside: avoid; }
svg { flex: none; width: 38mm; height: 38mm; }
h2, p { margin: 0 0 1.5mm; overflow-wrap: anywhere; }
</style>
)";

std::string as_html(const std::string& words) {
    std::string html;
    for (const char c : text::printable(words)) {
        const bool is_markup = c == '&' || c == '<' || c == '>';
        html += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return html;
}

std::string as_svg(const QrCode& code) {
    std::string path;
    for (int index = 0; const bool is_dark : code.is_dark) {
        if (is_dark)
            path += fmt::format("M{} {}h1v1h-1z", qr_quiet_zone + index % code.side, qr_quiet_zone + index / code.side);
        ++index;
    }
    return fmt::format(R"(<svg viewBox="0 0 {0} {0}" shape-rendering="crispEdges"><path d="{1}"/></svg>)",
                       code.side + 2 * qr_quiet_zone, path);
}

}  // namespace

std::string invitation_sheet(const std::vector<proto::MemberInvitation>& invitations, const std::string& server,
                             const QrEncoder& encode) {
    std::string html(sheet_head);
    for (const proto::MemberInvitation& invitation : invitations) {
        std::string picture;
        std::string link;
        if (invitation.link) {
            if (const auto code = encode(*invitation.link)) picture = as_svg(*code);
            link = fmt::format("<p>To choose your password, open <code>{}</code></p>", as_html(*invitation.link));
        }
        html += fmt::format(
            "<section>{}<div><h2>{}</h2><p>Your account is <b>{}</b>.</p>{}<p>In a terminal, run <code>chess-client "
            "{}</code>, "
            "type <code>:invitation</code> and give the code <b><code>{}</code></b></p><p>It works once, until "
            "{}.</p></div></section>\n",
            picture, as_html(invitation.real_name.value_or(invitation.name)), as_html(invitation.name), link,
            as_html(text::for_shell(server)), as_html(invitation.code), local_time_text(invitation.expires_at));
    }
    return html + "</html>\n";
}

}  // namespace chess::client
