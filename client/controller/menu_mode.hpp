#pragma once

#include "client/controller/mode.hpp"
#include "client/model/menu.hpp"

namespace chess::client {

/// A screen that is a list of rows, to be chosen or adjusted by key or by pointer.
class MenuMode : public Mode {
public:
    void on_action(Action action) override;
    void on_pointer(const Pointer& pointer) final;

protected:
    MenuMode(Context& context, std::vector<MenuItem> menu, std::size_t& row);

    /// By default it runs the item's command, or else adjusts it.
    virtual void choose(const MenuItem& item);
    virtual void adjust(const MenuItem& item, int direction) = 0;

private:
    std::vector<MenuItem> menu_;
    std::size_t& row_;
};

}  // namespace chess::client
