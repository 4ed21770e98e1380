#pragma once

#include "client/controller/mode.hpp"
#include "client/model/menu.hpp"

namespace chess::client {

class HomeMode final : public Mode {
public:
    explicit HomeMode(Context& context) : Mode(context) {}
    void on_action(Action action) override;

private:
    void choose(const MenuItem& item);
    void adjust(const MenuItem& item, int direction);
};

/// While the server looks for an opponent.
class SeekMode final : public Mode {
public:
    explicit SeekMode(Context& context) : Mode(context) {}
    void on_action(Action action) override;
};

}  // namespace chess::client
