#include "client/lichess/adapter/adapter.hpp"

#include <type_traits>
#include <variant>

namespace chess::client::lichess {
namespace {

template <class Part, class Request>
concept Serves = requires(Part& part, const Request& request, const Answer<typename Request::Reply>& answer) {
    part.handle(request, answer);
};

/// Empty unless it is served.
template <class Request>
constexpr std::string_view type_if_served() {
    const bool is_served = Serves<Account, Request> || Serves<Challenges, Request> || Serves<Play, Request> ||
                           Serves<Seeker, Request> || Serves<Archive, Request>;
    return is_served ? Request::type : "";
}

template <class... Requests>
std::vector<std::string_view> served_among(std::type_identity<std::variant<Requests...>> /*all*/) {
    std::vector<std::string_view> types{type_if_served<Requests>()...};
    std::erase(types, "");
    return types;
}

template <class Request, class Part, class... Others>
void hand_over(const Request& request, Outlet& outlet, const std::optional<proto::RequestId>& id, Part& part,
               [[maybe_unused]] Others&... others) {
    if constexpr (Serves<Part, Request>) {
        part.handle(request, Answer<typename Request::Reply>(outlet, id));
    } else {
        hand_over(request, outlet, id, others...);
    }
}

}  // namespace

std::vector<std::string_view> Adapter::served_types() {
    return served_among(std::type_identity<proto::Request::Plain>());
}

void Adapter::serve(const proto::Request& request, const std::optional<proto::RequestId>& id) {
    bool is_served = false;
    std::visit(
        [&]<class Request>([[maybe_unused]] const Request& specific) {
            if constexpr (!type_if_served<Request>().empty()) {
                is_served = true;
                hand_over(specific, wiring_.outlet, id, account_, challenges_, play_, seeker_, archive_);
            }
        },
        request);
    if (!is_served)
        wiring_.outlet.deliver(
            {id, proto::Error{proto::ErrorCode::unknown_type, "Lichess's API has no way to do that."}});
}

}  // namespace chess::client::lichess
