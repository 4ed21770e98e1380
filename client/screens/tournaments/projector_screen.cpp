#include "client/screens/tournaments/projector_screen.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "client/screens/tournaments/tables.hpp"
#include "client/screens/tournaments/tournament_screen.hpp"
#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {
namespace {

/// Covers the tournament's own screen, which goes on taking the pages in.
class ProjectorScreen final : public Screen {
public:
    /// For each of the server's pages. A window that cannot hold one shares this time out among its parts.
    static constexpr std::chrono::seconds time_for_a_page{30};

    ProjectorScreen(Context& context, std::shared_ptr<FollowedTournament> followed)
        : Screen(context), tournament_(std::move(followed)), since_(context.now()), boards_(tournament_->page()) {
        tournament_->turn_to(0, std::nullopt);
    }

private:
    KeyHints hints() const override { return {{Key::escape, "back"}}; }
    std::optional<Instant> next_tick() const override { return context().now() + std::chrono::seconds(1); }

    Frame draw(Canvas& canvas, const Appearance& look) const override {
        const Rect sheet = canvas.bounds().centered({std::min(canvas.size().width, 140), canvas.size().height});
        canvas.fill(sheet.row(0), ' ', look.palette().highlight);
        canvas.write(sheet.row(0), {{tournament_->summary().terms.name, look.palette().highlight}}, Align::center);
        canvas.write(sheet.row(1), {{tournament_->status(), strong}}, Align::center);
        Rect left{sheet.x, sheet.y + 3, sheet.width, sheet.height - 4};
        if (!boards_.boards.empty() && tournament_->summary().status != proto::TournamentStatus::finished) {
            left.width = sheet.width * 2 / 5;
            const std::string heading =
                is_arena(boards_.summary) ? "Latest games" : fmt::format("Round {}", boards_.round);
            draw_part(canvas, {left.right(), left.y, sheet.width - left.width, left.height}, heading,
                      pairings_table(boards_, TableDetail::for_a_room), look);
        } else {
            left = left.centered({std::min(left.width, 56), left.height});
        }
        draw_part(canvas, left, "Standings", standings_table(tournament_->page(), TableDetail::for_a_room), look);
        return {.footer = footer_of(sheet), .dialog_area = canvas.bounds(), .is_public = true};
    }

    void draw_part(Canvas& canvas, Rect area, const std::string& heading, Table table, const Appearance& look) const {
        const int visible = area.height - 2;
        const int parts = std::max(static_cast<int>(table.rows.size()) - 1, 0) / visible + 1;
        const auto part = std::min<std::int64_t>(elapsed(since_, context().now()) * parts / time_for_a_page, parts - 1);
        canvas.write(area.inset(2, 0).row(0),
                     {{heading, strong}, {parts > 1 ? fmt::format("  {} of {}", part + 1, parts) : "", faint}});
        for (Table::Entry& row : table.rows) row.style.bold = false;  // Whose client this is does not concern the room.
        table.draw(canvas, {area.x, area.y + 1, area.width, area.height - 1},
                   {.first_row = static_cast<std::size_t>(part * visible)}, look);
    }

    void on_tick() override {
        if (context().now() - since_ < time_for_a_page) return;
        since_ = context().now();
        tournament_->turn_to((tournament_->wanted_page() + 1) % tournament_->page_count(), std::nullopt);
    }

    // There are half as many boards as entrants, so the later pages have none, and leave the last ones standing.
    void on_event(const proto::Notice& /*event*/) override {
        const proto::TournamentPage& page = tournament_->page();
        if (page.page == 0 || (!page.boards.empty() && !is_arena(page.summary))) boards_ = page;
    }

    std::shared_ptr<FollowedTournament> tournament_;
    Instant since_;
    proto::TournamentPage boards_;
};

void show_projector(TournamentScreen& screen) {
    Context& context = screen.context();
    if (context.is_text_mode()) return context.warn("The projector view needs the full screen.");
    context.screens().push(std::make_unique<ProjectorScreen>(context, screen.followed()));
}

}  // namespace

void add_projector(CommandTable& commands) {
    commands.add<TournamentScreen>("at a tournament",
                                   {{"projector", {key('P')}, "Show it for a room", show_projector}});
}

}  // namespace chess::client
