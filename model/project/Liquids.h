// Named liquids, and the tank loads that follow them. Every calculation reads only Fill::density.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/project/Project.h"

namespace floodline {

struct NamedColour {
    const char *name, *code;
};

/// Middle tones, which stand out on white and on dark paper. Reds and pinks are kept for damage.
inline constexpr auto kLiquidColours = std::to_array<NamedColour>({{"Green", "#009E73"},
                                                                   {"Blue", "#2F6FDB"},
                                                                   {"Brown", "#8A6B47"},
                                                                   {"Gold", "#D4A900"},
                                                                   {"Lime", "#7FB31F"},
                                                                   {"Violet", "#7F5FD9"},
                                                                   {"Teal", "#12A5B8"},
                                                                   {"Forest", "#37803F"},
                                                                   {"Navy", "#4C5BAB"}});
/// 0xRRGGBB of a tank load that has only a density: a khaki, which stands out from the grey of the hull.
inline constexpr std::uint32_t kUnnamedLiquidColour = 0x9C9459;

/// Null if the project has none of exactly this name.
const NamedLiquid* findLiquid(const Project& project, std::string_view name);
/// Likewise among these, or else the one that differs only in letter case and spacing.
const NamedLiquid* liquidCalled(const std::vector<NamedLiquid>& liquids, std::string_view name);

/// Ballast of the sea's density, fresh water, fuels and cargo.
std::vector<NamedLiquid> usualLiquids(double seaDensity);
/// The project's, and then those of the usual ones that it lacks, which provideLiquid() adds once they are chosen.
std::vector<NamedLiquid> offeredLiquids(const Project& project);
/// One with a free name like `wanted`, and with a colour that the others lack.
NamedLiquid freshLiquid(const Project& project, std::string_view wanted, double density);
/// The liquid of this name and, to within `tolerance`, this density, which is added if the project lacks it. If the
/// name is taken by another density, the new liquid has its density in its name: "Diesel oil 0.84".
NamedLiquid provideLiquid(Project& project, std::string_view name, double density, double tolerance = 0.0);

/// Returns false, and changes nothing, if `from` does not exist or `to` is empty or taken.
bool renameLiquid(Project& project, std::string from, const std::string& to);
/// Its tank loads keep their density, without a name.
void removeLiquid(Project& project, std::string name);

/// Gives each tank load the density of its liquid. One whose liquid is unknown stays as it is, and validate() says why.
void followLiquids(Project& project);
bool hasStaleDensities(const Project& project);

/// Whether its purpose is to hold liquid.
bool isTank(const Compartment& compartment);
/// The case's tank load in a compartment, or else the condition's; null if neither has one.
const Fill* fillOf(const Project& project, const ConditionId& condition, const CaseId& damageCase,
                   const CompartmentId& compartment);
/// An empty load of what the compartment, or else its mirror image, holds in any condition; nothing if there is no
/// telling.
std::optional<Fill> usualFill(const Project& project, const CompartmentId& compartment);
/// For want of that: an empty load of her other liquid cargo, or else of the offered cargo oil or ballast water. The
/// user must be told.
Fill assumedFill(const Project& project, const CompartmentId& compartment);

/// 0xRRGGBB of "#RRGGBB".
std::optional<std::uint32_t> parseColour(std::string_view text);
/// 0xRRGGBB. It is kUnnamedLiquidColour for an empty or unknown name.
std::uint32_t liquidColour(const Project& project, std::string_view name);

}  // namespace floodline
