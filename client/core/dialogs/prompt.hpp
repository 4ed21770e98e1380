#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "client/core/dialogs/dialog.hpp"

namespace chess::client {

/// A line being typed in the footer. Meanwhile keys are text.
class Prompt : public Dialog {
public:
    /// Gets the line without blanks round it. Returns false to have it mended.
    using OnLine = std::function<bool(const std::string&)>;

    Prompt(Context& context, std::string label, OnLine on_line, std::string_view text = "");

    void draw(Canvas& canvas, const Frame& frame, const Appearance& look) const final;
    void on_key(Key pressed) override;
    void on_paste(const std::string& pasted) override;

    std::string question() const final;

    /// A line that will not do closes it all the same, so that a script's next line is not taken for another try.
    void on_line(const std::string& given) final;

    std::string typed() const { return std::string(text::trim(line_.text())); }

protected:
    LineEditor& line() { return line_; }

private:
    std::string label_;
    OnLine on_line_;
    LineEditor line_;
};

/// Opens a prompt, for which an empty line is the same as Esc.
void ask_for_line(Context& context, std::string label, const Prompt::OnLine& on_line, std::string_view draft = "");

/// Hands on what was typed after a command, or asks for it if that is nothing.
void take_or_ask(Context& context, const std::string& typed, std::string label, const Prompt::OnLine& on_line);

}  // namespace chess::client
