#include "client/core/dialogs/confirmation.hpp"

#include "client/core/context.hpp"
#include "client/widgets/box.hpp"

namespace chess::client {

void Confirmation::draw(Canvas& canvas, const Frame& frame, const Appearance& look) const {
    constexpr int width = 34;
    const auto lines = wrap(question_, width);
    const Rect inside = draw_box(canvas, frame.dialog_area, "", {width, static_cast<int>(lines.size()) + 2}, look);
    for (int row = 0; const std::string& line : lines) canvas.write(inside.row(row++), {{line, {}}}, Align::center);
    const Rect answers = inside.row(inside.height - 1);
    canvas.write(answers, {{"y", strong}, {" yes      ", {}}, {"n", strong}, {" no", {}}}, Align::center);
    canvas.add_target(answers, key('n'));
    canvas.add_target({answers.x, answers.y, answers.width / 2, 1}, key('y'));
}

void Confirmation::on_key(Key pressed) {
    const bool yes = pressed == key('y') || pressed == key('Y');
    if (yes || pressed == key('n') || pressed == key('N') || pressed == Key::escape) context().screens().close_dialog();
    if (yes) on_yes_();
}

void Confirmation::on_line(const std::string& line) {
    const std::string word = text::lowercase(line);
    const bool yes = word == "y" || word == "yes";
    on_key(key(yes ? 'y' : 'n'));
    if (!yes && word != "n" && word != "no") context().run(line);
}

}  // namespace chess::client
