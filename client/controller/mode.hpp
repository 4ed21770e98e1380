#pragma once

#include <memory>

#include "client/controller/context.hpp"
#include "client/model/input.hpp"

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

    /// By default a click on a key's name presses it, and the wheel stands for Up and Down.
    virtual void on_pointer(const Pointer& pointer);

    /// Pasted text is never taken for keys. By default it goes onto the command line, to be looked over.
    virtual void on_paste(const std::string& pasted);

    /// The player has said yes to the question about this action.
    virtual void on_confirmed(Action action);

    /// A move has been pointed out, or a line typed that is no command. Only a board has a use for them.
    virtual void on_move(MoveRequest /*request*/) {}
    virtual void on_typed(const std::string& move);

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
