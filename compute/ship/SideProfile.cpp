#include "compute/ship/SideProfile.h"

#include <algorithm>

namespace floodline {
namespace {

/// The area is then right to about a thousandth, and exact for a box.
constexpr std::size_t kProfileStrips = 500;

}  // namespace

void SideProfile::merge(std::vector<Run>& runs) {
    constexpr double kTouching = 1e-9;
    std::ranges::sort(runs, {}, &Run::bottom);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (kept > 0 && runs[index].bottom <= runs[kept - 1].top + kTouching)
            runs[kept - 1].top = std::max(runs[kept - 1].top, runs[index].top);
        else
            runs[kept++] = runs[index];
    }
    runs.resize(kept);
}

SideProfile::SideProfile(const Ship& ship)
    : SideProfile(*ship.geometry->buoyant, ship.project->particulars().windage) {}

SideProfile::SideProfile(const Mesh& hull, std::vector<Windage> windage)
    : m_strips(kProfileStrips), m_windage(std::move(windage)) {
    const Bounds bounds = boundsOf(hull);
    m_aft = bounds.min.x;
    m_step = bounds.size().x / kProfileStrips;
    for (const Triangle& triangle : hull.triangles) {
        Vec3 p[] = {hull.vertices[triangle[0]], hull.vertices[triangle[1]], hull.vertices[triangle[2]]};
        std::ranges::sort(p, {}, &Vec3::x);
        for (auto strip = static_cast<std::size_t>((p[0].x - m_aft) / m_step); strip < kProfileStrips; ++strip) {
            const double x = m_aft + (static_cast<double>(strip) + 0.5) * m_step;
            if (x >= p[2].x) break;
            if (x < p[0].x) continue;
            const auto zOn = [x](Vec3 a, Vec3 b) { return std::lerp(a.z, b.z, (x - a.x) / (b.x - a.x)); };
            const double one = zOn(p[0], p[2]), other = x < p[1].x ? zOn(p[0], p[1]) : zOn(p[1], p[2]);
            m_strips[strip].push_back({std::min(one, other), std::max(one, other)});
        }
    }
    for (std::vector<Run>& runs : m_strips) {
        merge(runs);
        runs.shrink_to_fit();
    }
}

LateralAreas SideProfile::areasAt(const FloatingPosition& upright, std::span<const Windage> more) const {
    std::vector<const Windage*> blocks;
    std::vector<double> cuts;
    for (const std::span<const Windage> list : {std::span(m_windage), more}) {
        for (const Windage& block : list) {
            blocks.push_back(&block);
            cuts.insert(cuts.end(), {block.aft, block.forward});
        }
    }
    for (std::size_t strip = 0; strip <= kProfileStrips; ++strip)
        cuts.push_back(m_aft + static_cast<double>(strip) * m_step);
    std::ranges::sort(cuts);

    LateralAreas areas;
    const Vec3 up = upright.attitude.up();
    std::vector<Run> runs;
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const double width = cuts[cut] - cuts[cut - 1], x = cuts[cut] - 0.5 * width, place = (x - m_aft) / m_step;
        runs.clear();
        if (place >= 0.0 && place < kProfileStrips) runs = m_strips[static_cast<std::size_t>(place)];
        for (const Windage* block : blocks)
            if (block->aft < x && x < block->forward && block->bottom < block->top)
                runs.push_back({block->bottom, block->top});
        merge(runs);
        const double sea = (upright.seaLevel - up.x * x) / up.z;
        for (const Run& run : runs) {
            const double foot = std::max(run.bottom - sea, 0.0), head = std::max(run.top - sea, 0.0);
            const double shallow = std::max(sea - run.top, 0.0), deep = std::max(sea - run.bottom, 0.0);
            areas.above += width * (head - foot);
            areas.x += width * (head - foot) * x;
            areas.height += width * 0.5 * (head * head - foot * foot);
            areas.below += width * (deep - shallow);
            areas.depth += width * 0.5 * (deep * deep - shallow * shallow);
        }
    }
    if (areas.above > 0.0) {
        areas.height /= areas.above;
        areas.x /= areas.above;
    }
    if (areas.below > 0.0) areas.depth /= areas.below;
    return areas;
}

}  // namespace floodline
