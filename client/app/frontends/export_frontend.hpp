#pragma once

#include "client/app/frontends/frontend.hpp"
#include "client/app/options/options.hpp"

namespace chess::client {

/// Stands in for the player while `--export` runs. A failure is thrown as `std::runtime_error`.
class ExportFrontend final : public Frontend {
public:
    explicit ExportFrontend(Export job) : job_(std::move(job)) {}

    bool read(Controller& controller, const Deliver& deliver) override;
    std::optional<Instant> show(const Context& /*context*/) override { return std::nullopt; }
    void ring() override {}

private:
    Export job_;
    bool has_asked_ = false;
};

}  // namespace chess::client
