#include "server/storage/postgres/postgres_store.hpp"

#include "server/storage/postgres/postgres_batch.hpp"

namespace chess::server {
namespace {

/// For start-up, which a slow database only delays. Any other refusal would come again, and so ends the server.
template <class Work>
auto with_slowness_as_outage(Work work) try {
    return work();
} catch (const PostgresError& error) {
    if (error.is_timeout()) throw DatabaseUnavailable(error.what());
    throw;
}

class PostgresBackend final : public StoreBackend {
public:
    PostgresBackend(const PostgresUrl& url, Term term, Scheduler& scheduler, Log& log, Millis answer)
        : log_(log),
          limits_{.answer = answer, .abandon = &is_abandoned_},
          term_(std::make_shared<Term>(std::move(term))),
          writer_(url, term_->epoch, limits_, [this, &scheduler] { tell_replaced(scheduler); }),
          reader_{.link = {url, "reader", limits_}},
          background_{.link = {url, "background reader", limits_}} {
        if (writer_.records().connection().execute("SHOW fsync").text(0, 0) != "on")
            log.warn("PostgreSQL has fsync off, so a power cut can lose or damage what it holds");
    }

    std::vector<CommitStatus> write(const std::vector<Commit>& commits) override {
        return write_batch(writer_, commits, log_);
    }

    void read_at_start(const RecordsWork& work) override {
        with_slowness_as_outage([&] {
            PostgresRecords& records = writer_.records();
            records.streams().with_read_ahead([&] { work(records.records()); });
        });
    }

    std::string secret(const std::string& name, const std::function<std::string()>& make) override {
        std::string value;
        with_slowness_as_outage(
            [&] { writer_.in_transaction([&](PostgresRecords& records) { value = records.secret(name, make); }); });
        return value;
    }

    void read(const RecordsWork& work) override {
        read_on(reader_,
                [&](PostgresRecords& records) { records.sql().in_snapshot([&] { work(records.records()); }); });
    }

    void read_in_background(const RecordsWork& work) override {
        read_on(background_, [&](PostgresRecords& records) { work(records.records()); });
    }

    void abandon() override { is_abandoned_ = true; }

private:
    struct Reader {
        PostgresLink link;
        std::int64_t beside_writer = 0;  ///< The writer's connection when this one was made.
    };

    /// A reader follows the writer, since a host that has stopped taking writes may still answer, with old data.
    void read_on(Reader& reader, const std::function<void(PostgresRecords&)>& work) try {
        const std::int64_t writer = writer_.connection_number();
        if (std::exchange(reader.beside_writer, writer) != writer || !reader.link.is_open()) reader.link.open();
        work(reader.link.records());
    } catch (const PostgresError& error) {
        if (error.is_of_the_database()) throw DatabaseUnavailable(error.what());
        throw;
    }

    /// The loop may outlive the store, and must then not be told.
    void tell_replaced(Scheduler& scheduler) {
        scheduler.post([weak = std::weak_ptr(term_)] {
            if (const auto term = weak.lock(); term && term->on_replaced) term->on_replaced();
        });
    }

    Log& log_;
    std::atomic<bool> is_abandoned_ = false;
    PostgresConnection::Limits limits_;
    std::shared_ptr<Term> term_;
    PostgresWriter writer_;
    Reader reader_;
    Reader background_;
};

}  // namespace

PostgresStore::PostgresStore(const PostgresUrl& url, Term term, Scheduler& scheduler, Log& log, const Limits& limits)
    : ThreadedStore(with_slowness_as_outage([&] {
                        return std::make_unique<PostgresBackend>(url, std::move(term), scheduler, log, limits.answer);
                    }),
                    scheduler, log, limits.bound) {}

}  // namespace chess::server
