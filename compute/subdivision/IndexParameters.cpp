#include "compute/subdivision/IndexParameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compute/ship/Conduits.h"
#include "model/core/Files.h"
#include "model/core/Problem.h"

namespace floodline {
namespace {

using Use = IndexParameter::Use;
using Confirmed = IndexParameter::Confirmed;

constexpr int kMostPassengersOfCargoShip = 12;

constexpr std::array<IndexParameter, 7> kIndexParameters{{
    {"ro_ro_gz", "TGZmax where a ro-ro space floods", "m", &IndexParameters::roRoGz, 0.01, 2.0, Confirmed::Never,
     Use::RoRoPassengerShips},
    {"ro_ro_range", "TRange where a ro-ro space floods", "°", &IndexParameters::roRoRange, 1.0, 60.0, Confirmed::Never,
     Use::RoRoPassengerShips},
    {"cargo_intermediate_heel", "Greatest heel of a cargo ship before cross-flooding", "°",
     &IndexParameters::cargoIntermediateHeel, 1.0, 60.0, Confirmed::Always, Use::CargoShipsWithPipes},
    {"immediate_time", "Cross-flooding this quick has no stages", "s", &IndexParameters::immediateTime, 0.0, 600.0,
     Confirmed::Never, Use::ShipsWithPipes},
    {"cross_centreline", "Damage to B/2 passes the centreline where the hull narrows", "",
     &IndexParameters::crossesCentreline, 0.0, 1.0, Confirmed::Always},
    {"weathertight_in_stages", "Weathertight openings must stay dry at intermediate stages", "",
     &IndexParameters::weathertightInStages, 0.0, 1.0, Confirmed::CargoShips, Use::ShipsWithOpenings},
    {"progressive_flooding", "An immersed opening between compartments floods the next one", "",
     &IndexParameters::floodsProgressively, 0.0, 1.0, Confirmed::Always, Use::ShipsWithOpenings},
}};

std::string faultOf(const IndexParameter* known, double value) {
    if (known == nullptr) {
        std::string names;
        for (const IndexParameter& each : kIndexParameters)
            names += fmt::format("{}'{}'", names.empty() ? "" : ", ", each.name);
        return fmt::format("is not one of the index. It has {}.", names);
    }
    if (known->unit.empty())
        return value == 0.0 || value == 1.0 ? "" : fmt::format("is {}, but must be 1 for yes or 0 for no.", value);
    return value >= known->least && value <= known->most
               ? ""
               : fmt::format("is {}, but must be from {} to {} {}.", value, known->least, known->most, known->unit);
}

}  // namespace

bool IndexParameters::isUsers(std::string_view name) const {
    return std::ranges::find(usersOwn, name) != usersOwn.end();
}

bool IndexParameter::bearsOn(const Project& project) const {
    const bool passengers = shipTypeOf(project) == ShipType::Passenger;
    const bool pipes = std::ranges::any_of(project.openings(), isCrossConnection);
    const auto isRoRo = [](const Compartment& compartment) { return compartment.purpose == Purpose::RoRo; };
    switch (use) {
        case Use::RoRoPassengerShips:
            return passengers && std::ranges::any_of(project.compartments, isRoRo);
        case Use::CargoShipsWithPipes:
            return !passengers && pipes;
        case Use::ShipsWithPipes:
            return pipes;
        case Use::ShipsWithOpenings:
            return !project.openings().empty();
        case Use::EveryShip:
            break;
    }
    return true;
}

bool IndexParameter::isConfirmedFor(ShipType type) const {
    return confirmed == Confirmed::Always || (confirmed == Confirmed::CargoShips && type == ShipType::Cargo);
}

ShipType shipTypeOf(const Project& project) {
    if (project.particulars().passengers.value_or(0) > kMostPassengersOfCargoShip) return ShipType::Passenger;
    return project.subdivision() ? project.subdivision()->shipType : ShipType::Cargo;
}

IndexParameters indexDefaultsFor(ShipType type) {
    // Regulation 7-2.5.3.4, which MSC.474(102) added for passenger ships built from 2024.
    return {.weathertightInStages = type == ShipType::Passenger ? 1.0 : 0.0};
}

std::span<const IndexParameter> indexParameterList() {
    return kIndexParameters;
}

IndexParameters indexParametersOf(const Project& project) {
    IndexParameters parameters = indexDefaultsFor(shipTypeOf(project));
    for (const RuleChoice& choice : project.criteria().rules) {
        if (choice.name != kIndexRuleName) continue;
        for (const RuleParameter& given : choice.parameters) {
            const IndexParameter* known = nullptr;
            for (const IndexParameter& each : kIndexParameters)
                if (each.name == given.name) known = &each;
            if (const std::string fault = faultOf(known, given.value); known == nullptr || !fault.empty())
                throw InputError(utf8(project.file), fmt::format("rule '{}', parameter '{}'", choice.name, given.name),
                                 fault);
            parameters.*known->member = given.value;
            parameters.usersOwn.push_back(given.name);
        }
    }
    return parameters;
}

void setIndexParameter(Project& project, std::string_view name, std::optional<double> value) {
    std::vector<RuleChoice>& rules = project.criteria().rules;
    auto choice = std::ranges::find(rules, kIndexRuleName, &RuleChoice::name);
    if (choice == rules.end()) choice = rules.insert(choice, {.name = std::string(kIndexRuleName)});
    std::erase_if(choice->parameters, [&](const RuleParameter& given) { return given.name == name; });
    if (value) choice->parameters.push_back({std::string(name), *value});
    if (choice->parameters.empty()) rules.erase(choice);
}

}  // namespace floodline
