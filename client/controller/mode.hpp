#pragma once

#include <memory>

#include "client/controller/context.hpp"

namespace chess::client {

/// How input is read on one screen or in one dialog. A mode lasts for one input: what it knows is in the model.
class Mode {
public:
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;
    virtual ~Mode() = default;

    /// By default a key stands for its action in the table of bindings.
    virtual void on_key(Key key);

    /// By default only the actions that work everywhere are carried out.
    virtual void on_action(Action action);

    /// The player has said yes to the question about this action.
    virtual void on_confirmed(Action action);

protected:
    explicit Mode(Context& context) : context_(context) {}

    Context& context() const { return context_; }
    Model& model() const { return context_.model(); }

private:
    Context& context_;
};

/// The mode of the screen itself, under any dialog or prompt.
std::unique_ptr<Mode> screen_mode(Context& context);

/// The mode of whatever is on top.
std::unique_ptr<Mode> active_mode(Context& context);

}  // namespace chess::client
