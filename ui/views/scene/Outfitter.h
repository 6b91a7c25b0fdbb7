#pragma once

#include <span>

#include "model/project/Loads.h"
#include "model/project/Particulars.h"
#include "ui/views/scene/Scene.h"

namespace floodline {

struct Pose;
struct Project;
struct Ship;

/// Adds to a ship's scene what is not hull, compartment or liquid: openings, breaches, deck lines and upperworks. It
/// remembers what has not changed. One thread at a time.
class Outfitter {
public:
    void fit(Scene& scene, const Ship& ship, const Pose* pose, std::span<const Breach> breaches,
             std::span<const Windage> deckCargo);

private:
    /// All that the deck lines depend on.
    struct DeckSource {
        std::shared_ptr<const Mesh> hull;
        std::vector<Vec3> deckEdge, marginLine;
        std::optional<double> bulkheadDeck;
        bool operator==(const DeckSource&) const = default;
    };

    void traceDeck(const Ship& ship);

    DeckSource m_source;
    BodyPtr m_deckEdge, m_marginLine;
    std::vector<Windage> m_profile, m_deckCargo;
    std::vector<Upperwork> m_upperworks;
};

/// Gives the tanks the names and colours of their own liquids.
void nameLiquids(Scene& scene, const Project& project, const ConditionId& condition, const CaseId& damageCase);

/// Blocks for the rectangles of a ship's windage profile and of her deck cargo, for display only. A profile has no
/// breadth, so each follows the deck edge, and is narrow if its name or its shape is that of a funnel or a mast.
std::vector<Upperwork> upperworksOf(std::span<const Windage> profile, std::span<const Windage> deckCargo,
                                    const Lines& deckEdge, const Bounds& hull);

}  // namespace floodline
