#pragma once

#include <string>

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"
#include "client/widgets/layout.hpp"

namespace chess::client {

struct TitlePage {
    Rect body;
    Footer footer;
};

/// Centres a banner, a title and a line under it over a body of that many rows. The banner goes first if rows are
/// short.
TitlePage draw_title_page(Canvas& canvas, const std::string& title, const std::string& subtitle, int body_rows,
                          const Appearance& look);

}  // namespace chess::client
