#pragma once

#include "client/controller/menu_mode.hpp"

namespace chess::client {

class HomeMode final : public MenuMode {
public:
    explicit HomeMode(Context& context) : MenuMode(context, home_menu(context.model()), context.model().menu_row) {}
    void on_action(Action action) override;

private:
    void choose(const MenuItem& item) override;
    void adjust(const MenuItem& item, int direction) override;
};

/// While the server looks for an opponent.
class SeekMode final : public Mode {
public:
    explicit SeekMode(Context& context) : Mode(context) {}
    void on_action(Action action) override;
};

}  // namespace chess::client
