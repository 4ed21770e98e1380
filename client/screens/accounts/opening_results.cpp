#include "client/screens/accounts/opening_results.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/core/stack/menu_screen.hpp"
#include "client/model/wording/opening_text.hpp"

namespace chess::client {
namespace {

/// The player's results in each opening: first with White, then with Black.
class OpeningResultsScreen final : public MenuScreen {
public:
    OpeningResultsScreen(Context& context, std::vector<proto::OpeningResult> results)
        : MenuScreen(context), results_(std::move(results)) {}

private:
    std::string title() const override { return "Your openings"; }
    std::string remark() const override {
        if (results_.empty()) return "None of your finished games has a named opening.";
        return fmt::format("In your last {} games.", proto::GetOpeningResults::most_games);
    }

    Menu items() const override {
        Menu menu;
        for (const Color color : both_colors) {
            Menu group;
            for (const proto::OpeningResult& result : results_) {
                if (result.color == color) group.push_back(item_for(result));
            }
            add_group(menu, std::move(group));
        }
        add_group(menu, {{"Explore your games", "move by move", running("explore mine")}});
        return menu;
    }

    std::vector<proto::OpeningResult> results_;
};

}  // namespace

bool has_opening_results(const Context& context) {
    return context.session().has_feature("openings");
}

MenuItem item_for(const proto::OpeningResult& result) {
    const proto::Score& score = result.score;
    return {.label = fmt::format("As {}: {}", title_of(result.color), label_of(result.opening)),
            .detail = fmt::format("{:>2} won {:>2} drawn {:>2} lost", score.wins, score.draws, score.losses),
            .needs_detail = true};
}

void show_opening_results(Context& context) {
    if (context.session().is_online() && !has_opening_results(context))
        return context.warn("This server has no names for openings.");
    context.send(proto::GetOpeningResults{}, {[&context](const proto::OpeningResultsReply& reply) {
                     context.go_to<OpeningResultsScreen>(reply.results);
                 }});
}

}  // namespace chess::client
