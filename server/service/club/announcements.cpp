#include "server/service/club/announcements.hpp"

#include "server/domain/club/texts.hpp"
#include "server/service/club/club_edits.hpp"
#include "server/service/ports/club_records.hpp"

namespace chess::server {

Announcements::Announcements(const Ports& ports, const ActivePlayers& players, Fanout& fanout)
    : ports_(ports),
      players_(players),
      fanout_(fanout),
      timer_(ports.scheduler.make_timer([this] { look_for_a_new_message(); })) {}

void Announcements::recover() {
    ports_.store.consult_now(
        [this](const Records& records) { message_of_the_day_ = records.notices.message_of_the_day(); });
    look_again_later();
}

void Announcements::handle(const proto::Announce& request, const Call<>& call) {
    const proto::Announcement announcement{std::string(text::trim(request.text)), request.of_the_day};
    if (!announcement.of_the_day || !announcement.text.empty()) {
        if (const auto objection = objection_to_line(announcement.text, "text", proto::longest_announcement))
            return call.refuse(*objection);
    }
    if (const auto refusal = fanout_.congestion()) return call.refuse(*refusal);
    const auto store = [announcement, author = ActAuthor::of(call)](const Records& records) {
        if (announcement.of_the_day) return change_message_of_the_day(records, author, announcement.text);
        author.record(records, "announced: " + announcement.text);
    };
    ports_.store.commit({.edit = store}, [this, announcement, call](CommitStatus status) {
        if (status != CommitStatus::committed) return call.refuse(storage_refusal(status));
        if (announcement.of_the_day) {
            take_message(announcement.text);
        } else {
            tell_everyone(announcement);
        }
        call.accept();
    });
}

void Announcements::greet(Session& session) const {
    if (!message_of_the_day_.empty()) session.tell(proto::Announcement{message_of_the_day_, true});
}

void Announcements::look_for_a_new_message() {
    ports_.store.read([](const Records& records) { return records.notices.message_of_the_day(); },
                      [this](const std::string& message) {
                          take_message(message);
                          look_again_later();
                      },
                      [this] { look_again_later(); });
}

void Announcements::look_again_later() {
    timer_->set(ports_.scheduler.now().instant + interval);
}

void Announcements::take_message(const std::string& message) {
    if (std::exchange(message_of_the_day_, message) != message) tell_everyone({message, true});
}

void Announcements::tell_everyone(proto::Announcement announcement) {
    fanout_.tell(std::make_shared<const OutgoingEvent>(std::move(announcement)), players_.all_sessions());
}

}  // namespace chess::server
