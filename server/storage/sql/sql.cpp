#include "server/storage/sql/sql.hpp"

namespace chess::server {

const char* Sql::text_of(const List& list, std::size_t count) {
    std::string& text = lists_[{list.head.text, count}];
    if (text.empty()) {
        text = list.head.text;
        for (std::size_t i = 0; i < count; ++i) text.append(i == 0 ? "" : ", ").append(list.item.text);
        text += list.tail.text;
    }
    return text.c_str();
}

}  // namespace chess::server
