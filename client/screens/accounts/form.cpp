#include "client/screens/accounts/form.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/model/input/cycle.hpp"
#include "client/widgets/box.hpp"

namespace chess::client {

void Form::draw(Canvas& canvas, const Frame& frame, const Appearance& look) const {
    constexpr int label_width = 15;
    const Rect inside =
        draw_box(canvas, frame.dialog_area, title_, {label_width + 32, static_cast<int>(fields_.size())}, look);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const Field& field = fields_[i];
        const Rect row = inside.row(static_cast<int>(i));
        const auto shown = [&](const std::string& typed) {
            return field.is_secret ? std::string(text::decode(typed).size(), '*') : typed;
        };
        canvas.write(row, {{fmt::format("{:<{}}", field.label, label_width), i == current_ ? strong : faint},
                           {shown(field.line.text()), {}}});
        canvas.add_target(row, Row{i});
        if (i == current_)
            canvas.set_caret(Point{
                std::min(row.x + label_width + text::width(shown(field.line.before_caret())), row.right()), row.y});
    }
}

void Form::on_key(Key pressed) {
    if (pressed == Key::escape) {
        context().screens().close_dialog();
    } else if (is_sent_) {
        context().say("Waiting for the server...");
    } else if (pressed == Key::enter && current_ + 1 == fields_.size()) {
        check_and_submit();
    } else if (pressed == Key::enter || pressed == Key::down || pressed == Key::tab) {
        current_ = stepped(current_, 1, fields_.size());
    } else if (pressed == Key::up || pressed == Key::back_tab) {
        current_ = stepped(current_, -1, fields_.size());
    } else {
        fields_[current_].line.edit(pressed);
    }
}

void Form::on_pointer(const Pointer& pointer) {
    if (const auto row = pointer.pressed_row(); row && *row < fields_.size()) current_ = *row;
    if (const auto arrow = pointer.wheel_key()) on_key(*arrow);
}

void Form::on_link(LinkChange change) {
    // A server that takes no guests hangs up on those who are slow to log in, so there the form goes again by itself.
    if (change == LinkChange::login_required && is_sent_) check_and_submit();
    if (change == LinkChange::lost && context().session().link() != Link::logged_out) is_sent_ = false;
}

void Form::on_line(const std::string& line) {
    if (line == "cancel") return on_key(Key::escape);
    on_paste(line);
    on_key(Key::enter);
}

void Form::check_and_submit() {
    if (context().check(mistake()) && context().check(objection())) return submit();
    start_over(false);
}

void Form::start_over(bool at_the_name) {
    if (context().is_text_mode()) return context().screens().close_dialog();
    is_sent_ = false;
    for (Field& field : fields_) {
        if (field.is_secret && !at_the_name) field.line = {};
    }
    current_ = at_the_name || fields_.front().is_secret ? 0 : 1;
}

}  // namespace chess::client
