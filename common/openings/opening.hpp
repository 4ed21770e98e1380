#pragma once

#include <string>

namespace chess {

struct Opening {
    std::string eco;   ///< Such as "B90".
    std::string name;  ///< Such as "Sicilian: Najdorf".

    friend auto operator<=>(const Opening&, const Opening&) = default;
    static void fields(auto& self, auto& field) {
        field("eco", self.eco);
        field("name", self.name);
    }
};

}  // namespace chess
