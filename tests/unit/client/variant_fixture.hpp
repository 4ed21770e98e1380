#pragma once

#include "client/core/narrator.hpp"
#include "client_fixture.hpp"
#include "common/notation/fen.hpp"
#include "common/variants/catalog.hpp"

namespace chess::client {

/// A client at a server that has variants.
class VariantFixture : public ClientFixture {
protected:
    explicit VariantFixture(Interface interface = Interface::screen)
        : ClientFixture(ServerKind::online, false, all_features(), interface) {
        catalog_.add(*make_house_variant("zoo", zoo()));
        proto::HelloReply welcome{.player = me, .token = token, .features = {"computer"}};
        proto::VariantsReply told;
        for (const Variant* variant : catalog_.all()) {
            welcome.variants.emplace_back(variant->name());
            told.variants.push_back(proto::VariantInfo::of(*variant));
        }
        connect();
        answer(proto::ok_with(welcome));
        answer(proto::ok_with(told));
        answer(proto::Ok{});
    }

    /// Only the server has it. It has the most pieces that a variant may.
    static HouseRules zoo() {
        HouseRules rules{.title = "The Zoo", .start = "7k/P6p/8/8/8/8/8/KG6 w - - 0 1"};
        for (const char letter : std::string_view("ACDEFGHIJLMX"))
            rules.pieces.push_back({.letter = {letter}, .name = std::string("beast ") + letter, .moves = "gQ"});
        return rules;
    }

    void sit_in(std::string_view variant, Color color = Color::white, const std::string& fen = "") {
        variant_ = non_null(catalog_.find(variant));
        sit_as(color, fen.empty() ? to_fen(variant_->start()) : fen);
    }

    /// What text mode has to say by now.
    std::string news() {
        std::string lines;
        for (const std::string& line : narrator_.narrate(context())) lines += line + '\n';
        return lines;
    }

    /// The characters of the cells that a click would take for it.
    template <class Place>
    static std::string drawn_for(const Place& place, const Canvas& drawn) {
        std::u32string characters;
        for (int y = 0; y < drawn.size().height; ++y) {
            for (int x = 0; x < drawn.size().width; ++x) {
                const Target target = drawn.target_at({x, y});
                if (const auto* found = std::get_if<Place>(&target); found != nullptr && *found == place)
                    characters += drawn.at({x, y}).text.substr(0, 1);
            }
        }
        return text::encode(characters);
    }

    VariantCatalog catalog_;
    Narrator narrator_;
};

}  // namespace chess::client
