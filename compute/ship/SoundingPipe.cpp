#include "compute/ship/SoundingPipe.h"

#include <algorithm>

namespace floodline {
namespace {

bool isReadInPipe(Amount amount, const std::vector<Vec3>& pipe) {
    return !pipe.empty() && (amount.measure == Measure::Sounding || amount.measure == Measure::Ullage);
}

double soundingOf(Amount reading, const SoundingPipe& pipe) {
    return reading.measure == Measure::Sounding ? reading.value : pipe.length() - reading.value;
}

}  // namespace

SoundingPipe::SoundingPipe(std::vector<Vec3> points, const Solid& compartment) : m_points(std::move(points)) {
    if (m_points.size() < 2) {
        const Bounds bounds = compartment.bounds();
        const Vec3 middle = bounds.centre();
        m_points = {{middle.x, middle.y, bounds.min.z}, {middle.x, middle.y, bounds.max.z}};
    }
    m_soundings.resize(m_points.size());
    for (std::size_t i = 1; i < m_points.size(); ++i)
        m_soundings[i] = m_soundings[i - 1] + floodline::length(m_points[i] - m_points[i - 1]);
}

Vec3 SoundingPipe::pointAt(double sounding) const {
    if (!(sounding > 0.0)) return m_points.front();
    for (std::size_t i = 1; i < m_points.size(); ++i)
        if (sounding < m_soundings[i])
            return m_points[i - 1] + (sounding - m_soundings[i - 1]) * normalized(m_points[i] - m_points[i - 1]);
    return m_points.back();
}

double SoundingPipe::soundingAt(Attitude attitude, double level) const {
    const Vec3 up = attitude.up();
    if (level <= dot(up, m_points.front())) return 0.0;
    for (std::size_t i = 1; i < m_points.size(); ++i) {
        const double below = dot(up, m_points[i - 1]), above = dot(up, m_points[i]);
        if (level < above) return std::lerp(m_soundings[i - 1], m_soundings[i], (level - below) / (above - below));
    }
    return length();
}

Amount withoutPipe(Amount amount, const std::vector<Vec3>& pipe, const Solid& compartment) {
    if (!isReadInPipe(amount, pipe) || !(compartment.volume() > 0.0)) return amount;
    const SoundingPipe line(pipe, compartment);
    const Bounds bounds = compartment.bounds();
    return {Measure::Sounding,
            std::clamp(line.pointAt(soundingOf(amount, line)).z - bounds.min.z, 0.0, bounds.size().z)};
}

FillMeasures measureByPipe(const std::vector<Vec3>& pipe, const Solid& compartment, double factor, double density,
                           Amount amount) {
    FillMeasures measures = measureFill(compartment, factor, density, withoutPipe(amount, pipe, compartment));
    if (pipe.empty() || !(compartment.volume() > 0.0)) return measures;
    const SoundingPipe line(pipe, compartment);
    measures.sounding = isReadInPipe(amount, pipe)
                            ? std::clamp(soundingOf(amount, line), 0.0, line.length())
                            : line.soundingAt({}, compartment.bounds().min.z + measures.sounding);
    measures.ullage = line.length() - measures.sounding;
    return measures;
}

}  // namespace floodline
