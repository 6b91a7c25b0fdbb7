#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "model/project/Arrangement.h"

namespace floodline {

/// Finds a compartment by its id, or else by its id or name in any letter case and spacing, if only one fits.
class CompartmentFinder {
public:
    explicit CompartmentFinder(std::span<const Compartment> compartments);
    std::optional<CompartmentId> find(std::string_view text) const;

private:
    using Index = std::unordered_map<std::string, std::optional<CompartmentId>>;
    Index m_exact, m_looseIds, m_looseNames;
};

}  // namespace floodline
