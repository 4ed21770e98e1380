#pragma once

#include <string>
#include <vector>

// The files of this folder have the JSON of Lichess's API as structs, each with the function that fills it from the
// service's own. These are the shapes that belong to no one subject.
namespace chess::server::lichess {

struct OkBody {
    bool ok = true;

    static void fields(auto& self, auto& field) { field("ok", self.ok); }
};

struct ErrorBody {
    std::string error;

    static void fields(auto& self, auto& field) { field("error", self.error); }
};

struct IdBody {
    std::string id;

    static void fields(auto& self, auto& field) { field("id", self.id); }
};

/// From the JSON texts of its elements.
inline std::string array_of(const std::vector<std::string>& elements) {
    std::string array = "[";
    for (const std::string& element : elements) array.append(array.size() > 1 ? "," : "").append(element);
    return array + ']';
}

}  // namespace chess::server::lichess
