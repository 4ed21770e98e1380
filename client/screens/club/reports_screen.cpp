#include "client/screens/club/reports_screen.hpp"

#include <algorithm>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/dialogs/choices.hpp"
#include "client/core/stack/menu_screen.hpp"
#include "client/core/stack/text_screen.hpp"
#include "client/model/wording/calendar_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/screens/club/moderation.hpp"
#include "client/widgets/chat_view.hpp"

namespace chess::client {
namespace {

std::vector<std::string> chat_of(const proto::Report& report) {
    std::vector<std::string> lines;
    lines.reserve(report.chat.size());
    for (const proto::ChatLine& line : report.chat) lines.push_back(text::printable(line.name + ": " + line.text));
    return lines;
}

std::string heading_of(const proto::Report& report) {
    return text::printable(fmt::format("{} reports {}", tagged_name(report.from), tagged_name(report.about)));
}

void read_report(Context& context, const proto::Report& report) {
    show_text(context, fmt::format("{}, {}{}\n\nReason: {}\n\n{}\n{}", heading_of(report), local_time_text(report.at),
                                   report.game ? ", game " + report.game->str() : "", text::printable(report.reason),
                                   report.chat.empty() ? "They saw no chat." : "The chat that they saw:",
                                   fmt::join(chat_of(report), "\n")));
}

class ReportsScreen final : public MenuScreen {
public:
    ReportsScreen(Context& context, proto::ReportList list) : MenuScreen(context), list_(std::move(list)) {}

private:
    std::string title() const override { return "Reports"; }
    Lifetime lifetime() const override { return Lifetime::behind_games; }

    std::string remark() const override {
        if (list_.open > std::ssize(list_.reports))
            return fmt::format("The oldest {} of {} that are open", list_.reports.size(), list_.open);
        return list_.reports.empty() ? "None is open." : "";
    }

    void on_event(const proto::Notice& event) override {
        if (std::holds_alternative<proto::Report>(event)) reload(context());
    }

    Menu items() const override {
        Menu menu;
        for (const proto::Report& report : list_.reports)
            menu.push_back({heading_of(report), local_time_text(report.at),
                            [&shared = context(), report] { offer_choices(shared, report); }});
        add_group(menu, {{"Back", "", running("leave")}});
        return menu;
    }

    void draw_below(Canvas& canvas, Rect area, const Appearance& /*look*/) const override {
        if (row() >= list_.reports.size() || area.height < 1) return;
        const proto::Report& report = list_.reports[row()];
        const Rect inside = area.inset(3, 0);
        canvas.write(inside.row(0), {{report.reason, strong}});
        const int rows = std::clamp(inside.height - 2, 0, static_cast<int>(report.chat.size()));
        draw_chat(canvas, {inside.x, inside.y + 2, inside.width, rows}, chat_of(report));
    }

    static void offer_choices(Context& context, const proto::Report& report) {
        const NamedPlayer subject = NamedPlayer::of(report.about);
        const auto imposing = [&context, subject](proto::SanctionKind kind) {
            return [&context, subject, kind] { impose_sanction(context, subject, kind); };
        };
        const auto close = [&context, number = report.number] {
            context.send(proto::CloseReport{number}, {[&context](const auto& /*done*/) { reload(context); }});
        };
        Menu menu{{"Read it", "the reason and the chat", [&context, report] { read_report(context, report); }}};
        if (report.game) menu.push_back(choice_of(context, "Look at the game", "", "watch " + report.game->str()));
        add_group(menu, {{"Silence " + subject.name, "", imposing(proto::SanctionKind::silence)},
                         {"Ban " + subject.name, "", imposing(proto::SanctionKind::ban)},
                         {"Close the report", "", close}});
        show_choices(context, heading_of(report), report.reason, std::move(menu));
    }

    static void reload(Context& context) {
        context.send(proto::ListReports{}, {[&context](const proto::ReportList& list) {
                         if (auto* screen = context.screens().find<ReportsScreen>()) screen->list_ = list;
                     }});
    }

    proto::ReportList list_;
};

}  // namespace

void show_reports(Context& context) {
    context.send(proto::ListReports{},
                 {[&context](const proto::ReportList& list) { context.cover_with<ReportsScreen>(list); }});
}

}  // namespace chess::client
