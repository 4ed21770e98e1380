#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "client/core/dialogs/dialog.hpp"

namespace chess::client {

/// Paragraphs being written in a box beside the board. Each change is handed on at once, so no way of closing it loses
/// any.
class TextDialog final : public Dialog {
public:
    static constexpr std::size_t longest = 20'000;  ///< In characters.

    /// Here and in the first text, a blank line parts paragraphs.
    using OnChange = std::function<void(const std::string&)>;

    TextDialog(Context& context, std::string title, std::string_view content, OnChange on_change);

    void draw(Canvas& canvas, const Frame& frame, const Appearance& look) const override;
    KeyHints hints() const override;
    void on_key(Key pressed) override;
    void on_paste(const std::string& pasted) override;
    std::string question() const override;

    /// Each is a paragraph, and the first replaces what was there.
    void on_line(const std::string& line) override;

private:
    void insert_paragraphs(std::string_view content);
    void move_by_row(int direction);

    /// Makes a change, and hands the text on if that is different now.
    void change(const std::function<void()>& edit);

    std::string title_;
    OnChange on_change_;
    LineEditor text_{longest};
    bool has_lines_ = false;
};

}  // namespace chess::client
