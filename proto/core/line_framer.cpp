#include "proto/core/line_framer.hpp"

#include <utility>

#include "common/base/text.hpp"

namespace chess::proto {

bool LineFramer::feed(std::string_view bytes, const std::function<void(std::string_view)>& on_line) {
    for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
        std::string joined = std::exchange(partial_, {});
        std::string_view line = joined.empty() ? bytes.substr(0, end) : joined.append(bytes.substr(0, end));
        bytes.remove_prefix(end + 1);
        if (!fits(line)) return false;
        if (line = text::trim(text::without_byte_order_mark(line)); !line.empty()) on_line(line);
    }
    return fits(partial_.append(bytes.substr(0, longest_line_ + 2)));
}

bool LineFramer::fits(std::string_view line) const {
    return line.size() - (line.ends_with('\r') ? 1 : 0) <= longest_line_;
}

}  // namespace chess::proto
