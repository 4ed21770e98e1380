#include "client/core/dialogs/choices.hpp"

#include <memory>
#include <utility>

#include "client/core/stack/menu_screen.hpp"

namespace chess::client {
namespace {

class ChoiceScreen final : public MenuScreen {
public:
    ChoiceScreen(Context& context, std::string heading, std::string note, Menu choices)
        : MenuScreen(context), title_(std::move(heading)), remark_(std::move(note)), choices_(std::move(choices)) {
        add_group(choices_, {{"Back", "", [] {}}});
        for (MenuItem& item : choices_) {
            item.choose = [this, act = item.choose] {
                close();
                act();
            };
        }
    }

private:
    std::string title() const override { return title_; }
    std::string remark() const override { return remark_; }
    Menu items() const override { return choices_; }
    void close() const { context().screens().close(*this); }

    std::string title_;
    std::string remark_;
    Menu choices_;
};

}  // namespace

void show_choices(Context& context, std::string title, std::string remark, Menu choices) {
    context.cover_with<ChoiceScreen>(std::move(title), std::move(remark), std::move(choices));
}

MenuItem choice_of(Context& context, std::string label, std::string detail, std::string line) {
    return {std::move(label), std::move(detail), [&context, typed = std::move(line)] { context.run(typed); }};
}

}  // namespace chess::client
