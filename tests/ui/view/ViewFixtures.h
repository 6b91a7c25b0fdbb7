#pragma once

#include "model/project/Project.h"

namespace floodline::testing {

inline constexpr const char* kTankColour = "#009E73";

inline Compartment compartmentBetween(const char* id, double aft, double forward, Extent y = {}) {
    return {.id = {id}, .permeability = 0.9, .shape = {.pieces = {{.x = {aft, forward}, .y = std::move(y)}}}};
}

/// A barge of 40 × 10 × 5 m at a draft of 2 m, with a half-full tank aft, two wings amidships and a hold forward.
inline Project viewedBarge() {
    Project project{.name = "Barge", .waterDensity = 1.0, .hull = {Barge{40.0, 10.0, 5.0}}};
    project.compartments = {
        compartmentBetween("tank", 4.0, 8.0), compartmentBetween("port", 17.0, 23.0, {0.0, std::nullopt}),
        compartmentBetween("starboard", 17.0, 23.0, {std::nullopt, 0.0}), compartmentBetween("hold", 30.0, 36.0)};
    project.conditions() = {{.id = {"loaded"},
                             .weights = {{"ship", 700.0, {22.0, 0.0, 2.5}}},
                             .fills = {{{"tank"}, 1.0, {Measure::Fraction, 0.5}}}}};
    project.liquids() = {{"Water", 1.0, kTankColour}};
    project.conditions()[0].fills[0].liquid = "Water";
    project.cases() = {{.id = {"trial"}}};
    return project;
}

}  // namespace floodline::testing
