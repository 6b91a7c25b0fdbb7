// The arrival condition that follows from a departure.
#pragma once

#include "compute/ship/Ship.h"
#include "compute/table/Table.h"

namespace floodline {

/// Of stores and fuel, as the IS Code, B 3.4.1, has it.
constexpr double kLeftOnArrival = 0.1;

struct Consumption {
    std::string item;                       ///< a tank's id, or a weight's name
    std::string liquid;                     ///< its name, or else its density; empty for a weight
    double departure = 0.0, arrival = 0.0;  ///< t
};

struct Arrival {
    Condition condition;  ///< with an id that is free in the project
    std::vector<Consumption> consumed;
    std::vector<std::string> doubtful;  ///< tanks that are left as they are, although they may hold a consumable
};

/// Leaves a share of what each consumable weight and tank load has on departure. Once the project marks any liquid as
/// consumable, a named liquid is one only if it is so marked. Any other is one if it lies in a compartment of the
/// purpose Tank, and is no ballast and no denser than fresh water. Throws InputError if she carries no consumable.
Arrival arrivalOf(const Ship& ship, const Condition& departure, double share = kLeftOnArrival);

/// One row an item that is reduced, and a total.
Table consumptionTable(const Arrival& arrival);
/// The same in a sentence or two.
std::string consumptionText(const Arrival& arrival);

}  // namespace floodline
