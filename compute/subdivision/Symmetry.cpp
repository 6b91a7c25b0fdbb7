#include "compute/subdivision/Symmetry.h"

#include <algorithm>

namespace floodline {
namespace {

bool floodAlike(const Compartment& a, const Compartment& b) {
    for (std::size_t draft = 0; draft < kIndexDrafts; ++draft)
        if (permeabilityAtDraft(a, draft) != permeabilityAtDraft(b, draft)) return false;
    return a.capacityFactor == b.capacityFactor && a.capacity == b.capacity &&
           (a.purpose == Purpose::RoRo) == (b.purpose == Purpose::RoRo);
}

}  // namespace

ShipSymmetry::ShipSymmetry(const Ship& ship, const IndexBasis& basis)
    : m_mirror(ship.solids), m_images(ship.project->compartments.size()) {
    if (!m_mirror.imageOf(Ship::kHull)) return;
    const std::vector<Compartment>& compartments = ship.project->compartments;
    for (std::size_t compartment = 0; compartment < compartments.size(); ++compartment) {
        const std::optional<SolidIndex> image = m_mirror.imageOf(Ship::solidOfCompartment(compartment));
        if (!image) continue;
        const std::size_t other = *image - Ship::solidOfCompartment(0);
        if (floodAlike(compartments[compartment], compartments[other])) m_images[compartment] = other;
    }
    for (std::size_t draft = 0; draft < kIndexDrafts; ++draft) {
        const ShipLoad& load = basis.conditions[draft].load;
        m_isSymmetric[draft] =
            load.compartments.empty() && std::abs(load.solidMoment.y / load.solidMass - m_mirror.centreplane()) <=
                                             1e-8 * ship.hull().bounds().size().y;
    }
}

std::optional<CompartmentPlaces> ShipSymmetry::imageOf(std::size_t draft, const CompartmentPlaces& compartments) const {
    if (!m_isSymmetric[draft]) return std::nullopt;
    CompartmentPlaces images;
    images.reserve(compartments.size());
    for (const std::size_t compartment : compartments) {
        const std::optional<std::size_t> image = m_images[compartment];
        if (!image) return std::nullopt;
        images.push_back(*image);
    }
    std::ranges::sort(images);
    return images;
}

}  // namespace floodline
