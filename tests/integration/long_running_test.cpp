// What changes around a server that runs for months.
#include <gmock/gmock.h>

#include "server/app/expiry_watch.hpp"
#include "server/doors/listener/reach.hpp"

namespace chess::test {
namespace {

/// Made-up time for one timer, and the days on which something was logged.
class Calendar final : public server::Scheduler, public server::Log {
public:
    server::Moment now() const override {
        return {.instant = now_, .wall = WallTime(std::chrono::duration_cast<Millis>(now_.time_since_epoch()))};
    }
    std::unique_ptr<server::Timer> make_timer(std::function<void()> task) override {
        task_ = std::move(task);
        return std::make_unique<Alarm>(due_);
    }
    void post(std::function<void()> task) override { task(); }
    void write(server::Severity severity, std::string_view /*line*/) override {
        days[severity].push_back(std::chrono::floor<std::chrono::days>(now_.time_since_epoch()).count());
    }

    void run_to(std::chrono::days day) {
        while (due_ && *due_ <= Instant(day)) {
            now_ = std::exchange(due_, std::nullopt).value();
            task_();
        }
        now_ = Instant(day);
    }

    std::map<server::Severity, std::vector<std::int64_t>> days;

private:
    struct Alarm final : server::Timer {
        explicit Alarm(std::optional<Instant>& when) : due(when) {}
        void set(std::optional<Instant> when) override { due = when; }
        std::optional<Instant>& due;
    };

    Instant now_;
    std::optional<Instant> due_;
    std::function<void()> task_;
};

Validity from_day_to_day(int from, int until) {
    return {.from = std::chrono::sys_days(std::chrono::days(from)),
            .until = std::chrono::sys_days(std::chrono::days(until))};
}

TEST(Expiry, IsAnnouncedDailyFromTwoWeeksBeforeUntilTheRenewal) {
    Calendar calendar;
    server::ExpiryWatch watch(calendar, calendar);
    watch.watch(from_day_to_day(0, 90));
    calendar.run_to(std::chrono::days(91));
    watch.watch(from_day_to_day(91, 181));
    calendar.run_to(std::chrono::days(160));
    const auto& warned = calendar.days[server::Severity::warning];
    ASSERT_EQ(warned.size(), 14);
    EXPECT_EQ(warned.front(), 76);
    EXPECT_THAT(calendar.days[server::Severity::error], testing::ElementsAre(90, 91));
}

TEST(Expiry, OfAShortCertificateIsNotAnnouncedBeforeItsRenewalIsOverdue) {
    Calendar calendar;
    server::ExpiryWatch watch(calendar, calendar);
    watch.watch(from_day_to_day(0, 8));
    calendar.run_to(std::chrono::days(7));
    EXPECT_THAT(calendar.days[server::Severity::warning], testing::ElementsAre(6, 7));
}

TEST(LanAddress, FollowsTheNetwork) {
    std::optional<std::string> found;
    server::ServerReach reach(std::nullopt, 7000, [&] { return found; });
    Instant now;
    EXPECT_EQ(reach.invite(now).reach, proto::Reach::this_machine);
    for (const std::string address : {"192.0.2.7", "192.0.2.8"}) {
        found = address;
        EXPECT_NE(reach.invite(now).address, address + ":7000");
        now += server::ServerReach::fresh_for;
        EXPECT_EQ(reach.invite(now).address, address + ":7000");
        EXPECT_EQ(reach.invite(now).reach, proto::Reach::lan);
    }
}

}  // namespace
}  // namespace chess::test
