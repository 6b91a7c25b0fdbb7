// From a ship and how she floats to figures.
#pragma once

#include <memory>
#include <vector>

#include "model/project/Loads.h"
#include "ui/paint/drawing/Figure.h"

namespace floodline {

struct Pose;
struct Ship;

/// What a figure shows of a ship.
struct DrawingSubject {
    const Ship& ship;
    std::vector<CompartmentState> states;  ///< of each compartment; all are dry if this is empty
    const Pose* pose = nullptr;            ///< without one there is no sea and no liquid
    /// Compartments that are shown even where the cut misses them, as open and flooded ones always are.
    std::vector<CompartmentId> marked;
    std::vector<Breach> breaches;
    /// These give the filled compartments their liquids.
    ConditionId condition;
    CaseId damageCase;
};

/// Remembers the outlines that it has cut, so that another case, or a ship with a few compartments changed, costs
/// little. One thread at a time.
class Draughtsman {
public:
    /// Detail smaller than this share of a figure's size is left out.
    explicit Draughtsman(double detail = 1e-4);
    ~Draughtsman();

    Figure draw(const DrawingSubject& subject, FigureView view, double depth);
    /// A plan of the hull with these compartments alone, all dry, and each cut where it is widest. They may overlap.
    Figure drawWidest(const Ship& ship, const std::vector<std::size_t>& compartments);

private:
    class Outlines;
    std::unique_ptr<Outlines> m_outlines;
};

/// Round places along an axis that together cut as many of these compartments (places among the compartments) as `most`
/// cuts can; the one that cuts the most comes first.
std::vector<double> cutsCovering(const Ship& ship, std::vector<std::size_t> compartments, Axis axis, std::size_t most);

/// A section and a plan through the open and flooded compartments, or else through all, and a profile on the
/// centreline, unless that passes between the hulls.
Vec3 suggestedCuts(const Ship& ship, const std::vector<CompartmentState>& states);

}  // namespace floodline
