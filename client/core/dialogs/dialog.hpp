#pragma once

#include <cstdint>
#include <string>

#include "client/core/stack/screen.hpp"

namespace chess::client {

/// What lies over the top screen and takes the keys: a question, a form, or a line being typed.
class Dialog {
public:
    /// What it is about. It closes when that goes.
    enum class Scope : std::uint8_t { game, screen, program };

    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    virtual ~Dialog() = default;

    Scope scope() const { return scope_; }

    virtual void draw(Canvas& canvas, const Frame& frame, const Appearance& look) const = 0;
    virtual KeyHints hints() const { return {}; }
    virtual void on_key(Key pressed) = 0;
    virtual void on_pointer(const Pointer& /*pointer*/) {}
    virtual void on_paste(const std::string& /*pasted*/) {}
    virtual void on_link(LinkChange /*change*/) {}

    // Text mode.
    virtual std::string question() const { return ""; }
    virtual bool hides_typing() const { return false; }
    virtual void on_line(const std::string& /*line*/) {}

protected:
    Dialog(Context& context, Scope scope) : context_(context), scope_(scope) {}

    Context& context() const { return context_; }

private:
    Context& context_;
    Scope scope_;
};

}  // namespace chess::client
