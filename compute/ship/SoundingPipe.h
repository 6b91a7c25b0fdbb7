#pragma once

#include <vector>

#include "compute/ship/Fills.h"

namespace floodline {

/// The line along which a compartment is sounded. A sounding is the wet length of the tape, from the striking plate,
/// and an ullage the dry length, from the pipe's top.
class SoundingPipe {
public:
    /// Without two points, it runs along z through the middle of the compartment, from its lowest to its highest level.
    SoundingPipe(std::vector<Vec3> points, const Solid& compartment);

    double length() const { return m_soundings.back(); }
    /// A sounding beyond an end gives that end.
    Vec3 pointAt(double sounding) const;
    /// Of a surface whose points p have up()·p = `level`.
    double soundingAt(Attitude attitude, double level) const;

private:
    std::vector<Vec3> m_points;
    std::vector<double> m_soundings;  ///< of each point
};

/// A tank load's amount as volumeOf() takes it: what was read in a pipe, upright and on an even keel, becomes a depth
/// above the compartment's lowest point. Any other amount stays.
Amount withoutPipe(Amount amount, const std::vector<Vec3>& pipe, const Solid& compartment);

/// As measureFill(), with soundings and ullages along this pipe, if it has points.
FillMeasures measureByPipe(const std::vector<Vec3>& pipe, const Solid& compartment, double factor, double density,
                           Amount amount);

}  // namespace floodline
