#include "client/view/dialog_view.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

namespace chess::client {
namespace {

class DialogView {
public:
    DialogView(Canvas& canvas, Rect over, const Model& model, const Look& look)
        : canvas_(canvas), over_(over), model_(model), look_(look) {}

    void operator()(std::monostate /*none*/) const {}

    void operator()(const Confirmation& confirmation) const {
        constexpr int width = 34;
        const auto lines = wrap(confirmation.question, width);
        const Rect inside = box("", {width, static_cast<int>(lines.size()) + 2}, over_);
        for (int row = 0; const std::string& line : lines)
            canvas_.write(inside.row(row++), {{line, {}}}, Align::center);
        canvas_.write(inside.row(inside.height - 1), {{"y", strong}, {" yes      ", {}}, {"n", strong}, {" no", {}}},
                      Align::center);
        const Rect answers = inside.row(inside.height - 1);
        canvas_.add_target(answers, key('n'));
        canvas_.add_target({answers.x, answers.y, answers.width / 2, 1}, key('y'));
    }

    void operator()(const PromotionChoice& choice) const {
        const Surface* surface = model_.surface();
        if (surface == nullptr) return;
        const PieceSet& pieces = surface->present_position().piece_set();
        const auto kinds = pieces.promotions();
        const Rect inside = box("Promote to", {16, static_cast<int>(kinds.size())}, over_);
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const Piece& piece = *pieces.find(kinds[i], surface->own_color().value_or(Color::white));
            const bool chosen = i == choice.highlighted;
            const std::string label = fmt::format("{} {} {:<9} {} ", chosen ? '>' : ' ', look_.in_text(piece),
                                                  text::capitalized(piece.name()), kinds[i].small_letter());
            canvas_.write(inside.row(static_cast<int>(i)), {{label, chosen ? look_.palette().highlight : Style{}}});
            canvas_.add_target(inside.row(static_cast<int>(i)), Row{i});
        }
    }

    void operator()(const Help& help) const {
        const int count = static_cast<int>(bindings().size());
        canvas_.fill(canvas_.bounds(), ' ');
        const Rect inside = box("Keys and commands", {72, count}, canvas_.bounds());
        canvas_.add_target(canvas_.bounds(), Key::escape);
        const int first = std::min(help.first_row, count - inside.height);
        const bool narrow = inside.width < 60;
        for (int row = 0; row < inside.height; ++row) {
            const Binding& binding = bindings()[static_cast<std::size_t>(first + row)];
            const std::string command = binding.command.empty() ? "" : ":" + usage_of(binding);
            const std::string keys = narrow && binding.keys.empty() ? command : keys_label(binding);
            canvas_.write(inside.row(row), {{fmt::format("{:<11} ", keys), strong},
                                            {narrow ? "" : fmt::format("{:<18}", command), faint},
                                            {std::string(binding.help), {}}});
        }
        if (first + inside.height < count)
            canvas_.write(inside.row(inside.height), {{" Down for more ", strong}}, Align::right);
    }

    void operator()(const Form& form) const {
        constexpr int label_width = 15;
        const Rect inside = box(form.title, {label_width + 32, static_cast<int>(form.fields.size())}, over_);
        for (std::size_t i = 0; i < form.fields.size(); ++i) {
            const Form::Field& field = form.fields[i];
            const Rect row = inside.row(static_cast<int>(i));
            const auto shown = [&](const std::string& typed) {
                return field.is_secret ? std::string(text::decode(typed).size(), '*') : typed;
            };
            canvas_.write(row, {{fmt::format("{:<{}}", field.label, label_width), i == form.current ? strong : faint},
                                {shown(field.line.text()), {}}});
            canvas_.add_target(row, Row{i});
            if (i == form.current)
                canvas_.set_caret(Point{
                    std::min(row.x + label_width + text::width(shown(field.line.before_caret())), row.right()), row.y});
        }
    }

private:
    /// Draws a frame round a blank area of that size, or as much as fits, and returns the area.
    Rect box(const std::string& title, Size content, Rect over) const {
        const Size screen = canvas_.size();
        Rect frame =
            over.centered({std::min(content.width + 4, screen.width), std::min(content.height + 2, screen.height)});
        frame.x = std::clamp(frame.x, 0, screen.width - frame.width);
        frame.y = std::clamp(frame.y, 0, screen.height - frame.height);

        canvas_.fill(frame, look_.either(U'─', '-'));
        canvas_.fill(frame.inset(0, 1), look_.either(U'│', '|'));
        canvas_.fill(frame.inset(1, 1), ' ');
        canvas_.add_target(frame, {});
        canvas_.put({frame.x, frame.y}, look_.either(U'┌', '+'), {});
        canvas_.put({frame.right() - 1, frame.y}, look_.either(U'┐', '+'), {});
        canvas_.put({frame.x, frame.bottom() - 1}, look_.either(U'└', '+'), {});
        canvas_.put({frame.right() - 1, frame.bottom() - 1}, look_.either(U'┘', '+'), {});
        if (!title.empty()) canvas_.write(frame.row(0), {{" " + title + " ", strong}}, Align::center);
        return frame.inset(2, 1);
    }

    Canvas& canvas_;
    Rect over_;
    const Model& model_;
    const Look& look_;
};

}  // namespace

void draw_dialog(Canvas& canvas, Rect over, const Model& model, const Look& look) {
    std::visit(DialogView(canvas, over, model, look), model.dialog);
}

}  // namespace chess::client
