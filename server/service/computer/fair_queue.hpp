#pragma once

#include <deque>
#include <map>
#include <utility>

namespace chess::server {

/// Items from many sources, which take turns. However much one source adds, another's first item waits for at most one
/// of them. Its owner bounds it.
template <class Source, class Item>
class FairQueue {
public:
    bool empty() const { return size_ == 0; }
    int size() const { return size_; }

    void push(const Source& source, Item item) {
        std::deque<Item>& own = waiting_[source];
        if (own.empty()) order_.push_back(source);
        own.push_back(std::move(item));
        ++size_;
    }

    /// Into how many parts a stretch of time must be cut for the next item to get its due: an equal part for each
    /// source, and of that an equal part for each of its items. The queue must not be empty.
    int parts_for_next() const { return static_cast<int>(order_.size() * waiting_.at(order_.front()).size()); }

    /// The queue must not be empty.
    Item pop() {
        const auto own = waiting_.find(order_.front());
        order_.pop_front();
        Item item = std::move(own->second.front());
        own->second.pop_front();
        --size_;
        if (own->second.empty()) {
            waiting_.erase(own);
        } else {
            order_.push_back(own->first);
        }
        return item;
    }

private:
    std::map<Source, std::deque<Item>> waiting_;
    std::deque<Source> order_;
    int size_ = 0;
};

}  // namespace chess::server
