#include "client/screens/tournaments/new_tournament_screen.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "client/core/dialogs/prompt.hpp"
#include "client/core/stack/menu_screen.hpp"
#include "client/model/input/cycle.hpp"
#include "client/model/wording/calendar_text.hpp"
#include "client/screens/tournaments/tournament_screen.hpp"
#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {
namespace {

/// Each row is changed by Left and Right, or by Enter and typing, which is the way in text mode.
class NewTournamentScreen final : public MenuScreen {
public:
    explicit NewTournamentScreen(Context& context) : MenuScreen(context) {}

    static void add_commands(CommandTable& commands) {
        commands.add<NewTournamentScreen>("in the form for a tournament",
                                          {{"create", {}, "Create the tournament", &NewTournamentScreen::create}});
    }

private:
    using Terms = proto::TournamentTerms;

    /// What has been set, also in the rows that the chosen format hides.
    struct Draft {
        Terms terms{.clock = usual_pace};
        int rounds = 5;
        int minutes = 60;
        int interval = 0;  ///< In minutes. None is by hand.
        int no_show = 0;   ///< In seconds. None is the server's usual.
    };

    std::string title() const override { return "New tournament"; }
    Lifetime lifetime() const override { return Lifetime::behind_games; }
    KeyHints hints() const override {
        return {{"Arrows", "choose and change"}, {Key::enter, "type"}, {Key::escape, "cancel"}};
    }

    std::string question_before(Leaving /*leaving*/) const override {
        return draft_->terms.name.empty() || context().is_scripted() ? "" : "Drop this new tournament?";
    }

    bool is_for_arena() const { return draft_->terms.format == proto::TournamentFormat::arena; }
    bool is_over_the_board() const { return draft_->terms.over_the_board && !is_for_arena(); }

    Menu items() const override {
        Terms& terms = draft_->terms;
        Menu menu{typed_row("Name", terms.name.empty() ? "(needed)" : terms.name,
                            "Name: ", std::bind_front(&NewTournamentScreen::set_name, this), terms.name),
                  switch_row("Format", format_text(terms.format), [&terms](int way) { cycle(terms.format, way); })};
        if (terms.format == proto::TournamentFormat::swiss)
            menu.push_back(number_row("Rounds", draft_->rounds, {.most = Terms::most_rounds}));
        if (is_for_arena()) {
            menu.push_back(number_row("Minutes", draft_->minutes, {.most = Terms::most_minutes, .step = 5}));
        } else {
            menu.push_back(switch_row("Played", terms.over_the_board ? "Over the board" : "On this server",
                                      [&terms](int /*either*/) { terms.over_the_board = !terms.over_the_board; }));
        }
        add_group(menu, game_rows());
        add_group(menu, timing_rows());
        add_group(menu, {{"Create it", "", [this] { create(); }}});
        return menu;
    }

    Menu game_rows() const {
        Terms& terms = draft_->terms;
        Menu menu{typed_row("Time", client::describe(terms.clock),
                            "Minutes+increment, such as 5+3: ", std::bind_front(&NewTournamentScreen::set_pace, this))};
        menu.back().adjust = [&terms](int way) { terms.clock = next_pace(terms.clock, way); };
        menu.push_back(variant_row());
        if (!is_over_the_board())
            menu.push_back(switch_row("Rated", terms.rated ? "Yes" : "No",
                                      [&terms](int /*either*/) { terms.rated = !terms.rated; }));
        menu.push_back(
            typed_row("Site", terms.site.value_or("This server"), "Site, or none: ", [&terms](const std::string& site) {
                terms.site = site == "none" ? std::nullopt : std::optional(site);
                return true;
            }));
        return menu;
    }

    /// Text mode would read the whole form out at each step, so there the name is typed.
    MenuItem variant_row() const {
        proto::VariantName& variant = draft_->terms.variant;
        const std::string shown = context().variants().title_of(variant);
        if (context().is_text_mode())
            return typed_row("Variant", shown, "Variant: ", std::bind_front(&NewTournamentScreen::set_variant, this));
        return switch_row("Variant", shown,
                          [this, &variant](int way) { variant = context().variants().next(variant, way); });
    }

    Menu timing_rows() const {
        const auto& start = draft_->terms.starts_at;
        Menu menu{typed_row("Starts", start ? local_time_text(*start) : "By hand",
                            "Minutes from now, 19:30, a date and time, or hand: ",
                            std::bind_front(&NewTournamentScreen::set_start, this))};
        if (!is_for_arena())
            menu.push_back(
                number_row("Minutes between rounds", draft_->interval, {.most = 14 * 24 * 60, .if_none = "By hand"}));
        if (!is_over_the_board())
            menu.push_back(
                number_row("Seconds for a first move", draft_->no_show,
                           {.most = 3600, .step = 30, .if_none = is_for_arena() ? "Usual: 30" : "Usual: 120"}));
        return menu;
    }

    static MenuItem switch_row(std::string label, std::string value, const std::function<void(int)>& change) {
        return {std::move(label), std::move(value), [change] { change(1); }, change};
    }

    MenuItem typed_row(std::string label, const std::string& value, const std::string& question,
                       const Prompt::OnLine& take, const std::string& so_far = "") const {
        constexpr int widest = 40;
        return {std::move(label), text::width(value) > widest ? in_column(value, widest) : value,
                [&shared = context(), question, take, so_far] { ask_for_line(shared, question, take, so_far); }};
    }

    struct Range {
        int most = 1;
        int step = 1;
        std::string_view if_none;  ///< What 0 stands for. Without this, the least is 1.
    };

    MenuItem number_row(const std::string& label, int& number, const Range& range) const {
        const int least = range.if_none.empty() ? 1 : 0;
        MenuItem item =
            typed_row(label, number == 0 ? std::string(range.if_none) : std::to_string(number), label + ": ",
                      [&shared = context(), &number, least, range](const std::string& typed) {
                          const int given = text::to_integer<int>(typed).value_or(-1);
                          if (given < least || given > range.most)
                              return shared.check(fmt::format("Give a number from {} to {}.", least, range.most));
                          number = given;
                          return true;
                      });
        item.adjust = [&number, least, range](int way) {
            number = std::clamp((number / range.step + way) * range.step, least, range.most);
        };
        return item;
    }

    bool set_name(const std::string& name) const {
        if (text::decode(name).size() > Terms::longest_name)
            return context().check(fmt::format("A name has at most {} characters.", Terms::longest_name));
        draft_->terms.name = name;
        return true;
    }

    bool set_pace(const std::string& typed) const {
        const auto pace = parse_pace(typed);
        if (pace) draft_->terms.clock = *pace;
        return pace || context().check(pace.error());
    }

    bool set_variant(const std::string& typed) const {
        const auto variant = context().variants().find_typed(typed);
        if (variant) draft_->terms.variant = **variant;
        return variant || context().check(variant.error());
    }

    bool set_start(const std::string& typed) const {
        const bool is_by_hand = text::lowercase(typed).ends_with("hand");
        const auto moment = parse_moment(typed, context().wall_time());
        if (!moment && !is_by_hand) return context().check(moment.error());
        draft_->terms.starts_at = moment ? std::optional(*moment) : std::nullopt;
        return true;
    }

    void create() const {
        Terms terms = draft_->terms;
        if (terms.name.empty()) return context().warn("Give it a name first.");
        if (context().session().requests().has_any_of<proto::CreateTournament>()) return;
        terms.over_the_board = is_over_the_board();
        terms.rated = terms.rated && !terms.over_the_board;
        if (terms.format == proto::TournamentFormat::swiss) terms.rounds = draft_->rounds;
        if (is_for_arena()) terms.minutes = draft_->minutes;
        if (draft_->interval > 0 && !is_for_arena()) terms.interval = std::chrono::minutes(draft_->interval);
        if (draft_->no_show > 0 && !terms.over_the_board) terms.no_show = std::chrono::seconds(draft_->no_show);
        context().send(proto::CreateTournament{terms}, {life_.guard([this](const proto::TournamentCreated& created) {
                           context().screens().close(*this);
                           show_tournament(context(), created.tournament);
                       })});
    }

    std::unique_ptr<Draft> draft_ = std::make_unique<Draft>();  ///< The rows change it, though making them does not.
    LifeSign life_;
};

}  // namespace

void add_new_tournament_commands(CommandTable& commands) {
    NewTournamentScreen::add_commands(commands);
}

void show_new_tournament(Context& context) {
    if (const auto* open = context.screens().find<NewTournamentScreen>()) return context.screens().raise(*open);
    context.screens().push(std::make_unique<NewTournamentScreen>(context));
}

}  // namespace chess::client
