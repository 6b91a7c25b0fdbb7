// The floating position, and the hull's own tables: hydrostatics, cross curves and sectional areas.
#include <fmt/format.h>

#include <algorithm>

#include "compute/ship/DeckLines.h"
#include "compute/stability/Study.h"
#include "compute/stability/hydrostatics/Flotation.h"
#include "compute/stability/tables/CaseTables.h"
#include "compute/stability/tables/ShipTables.h"
#include "compute/table/Fields.h"

namespace floodline {
namespace {

constexpr int kRoundDrafts = 16;

const Fields<Flotation>& flotationFields() {
    static const Fields<Flotation> kFields{
        {column::draftAft(), [](auto& f) { return f.draftAft; }},
        {{"draft_m", "Draft amidships", "m"}, [](auto& f) { return f.draftMid; }},
        {column::draftForward(), [](auto& f) { return f.draftForward; }},
        {column::heel(), [](auto& f) { return tableDegrees(f.attitude.heel); }},
        {column::trimMetres(), [](auto& f) { return f.trim; }},
        {column::trimDegrees(), [](auto& f) { return tableDegrees(f.attitude.trim); }},
        {{"displacement_t", "Displacement", "t", 1}, [](auto& f) { return f.displacement; }},
        {column::volume(), [](auto& f) { return f.volume; }},
        {column::lcg(), [](auto& f) { return partOf(f.centreOfGravity, &Vec3::x); }},
        {column::tcg(), [](auto& f) { return partOf(f.centreOfGravity, &Vec3::y); }},
        {{"kg_m", "KG", "m"}, [](auto& f) { return partOf(f.centreOfGravity, &Vec3::z); }},
        {{"lcb_m", "LCB", "m"}, [](auto& f) { return partOf(f.centreOfBuoyancy, &Vec3::x); }},
        {{"tcb_m", "TCB", "m", 3, SignWords::Transverse}, [](auto& f) { return partOf(f.centreOfBuoyancy, &Vec3::y); }},
        {{"kb_m", "KB", "m"}, [](auto& f) { return partOf(f.centreOfBuoyancy, &Vec3::z); }},
        {{"lcf_m", "LCF", "m"}, [](auto& f) { return partOf(f.centreOfFlotation, &Vec3::x); }},
        {{"bm_t_m", "BMt", "m"}, [](auto& f) { return f.bmT; }},
        {{"km_t_m", "KMt", "m"}, [](auto& f) { return f.kmT; }},
        {{"free_surface_correction_m", "Free-surface correction", "m"},
         [](auto& f) { return f.freeSurfaceCorrection; }},
        {{"gm_t_m", "GMt", "m"}, [](auto& f) { return f.gmT; }},
        {{"bm_l_m", "BMl", "m", 2}, [](auto& f) { return f.bmL; }},
        {{"km_l_m", "KMl", "m", 2}, [](auto& f) { return f.kmL; }},
        {{"gm_l_m", "GMl", "m", 2}, [](auto& f) { return f.gmL; }},
        {{"tpc_t_cm", "TPC", "t/cm", 2}, [](auto& f) { return f.tonnesPerCentimetre; }},
        {{"mtc_tm_cm", "MTC", "t·m/cm", 1}, [](auto& f) { return f.momentToTrim; }},
        {{"waterline_length_m", "Waterline length", "m"}, [](auto& f) { return f.form.waterlineLength; }},
        {{"waterline_beam_m", "Waterline beam", "m"}, [](auto& f) { return f.form.waterlineBeam; }},
        {{"waterplane_area_m2", "Waterplane area", "m²", 1}, [](auto& f) { return f.waterplaneArea; }},
        {{"wetted_area_m2", "Wetted area", "m²", 1}, [](auto& f) { return f.form.wettedArea; }},
        {{"cb", "Cb"}, [](auto& f) { return f.form.block; }},
        {{"cp", "Cp"}, [](auto& f) { return f.form.prismatic; }},
        {{"cm", "Cm"}, [](auto& f) { return f.form.midship; }},
        {{"cwp", "Cwp"}, [](auto& f) { return f.form.waterplane; }}};
    return kFields;
}

/// From the keel to below the lowest point of the deck edge. A dome or a skeg under the baseline is passed over.
std::vector<double> roundDrafts(const Ship& ship) {
    const Bounds bounds = ship.hull().bounds();
    const double keel = bounds.min.z < 0.0 && -bounds.min.z < 0.25 * bounds.size().z ? 0.0 : bounds.min.z;
    double deck = bounds.max.z;
    for (const Vec3& point : deckEdgePoints(ship)) deck = std::min(deck, point.z);
    if (deck < keel + 0.25 * bounds.size().z) deck = bounds.max.z;
    return roundSteps(keel, deck - 1e-6 * bounds.size().z, kRoundDrafts);
}

std::string trimInWords(double trim) {
    if (trim == 0.0) return "on an even keel";
    return fmt::format("trimmed {:.3f} m by the {}", std::abs(trim), trim > 0.0 ? "bow" : "stern");
}

struct Station {
    std::optional<double> number;
    double x = 0.0, area = 0.0;
    std::optional<double> share;  ///< of the largest area
};

/// Evenly spaced from the aft perpendicular, as far as the hull reaches, and at its two ends.
std::vector<Station> stationsOf(const Ship& ship, int intervals) {
    constexpr int kMostStations = 2000;
    const Perpendiculars& ends = ship.geometry->perpendiculars;
    const Bounds bounds = ship.hull().bounds();
    const double spacing = (ends.forward - ends.aft) / intervals;
    if (!(intervals > 0 && spacing > 0.0 && bounds.size().x / spacing <= kMostStations))
        throw InputError("", "stations",
                         fmt::format("must be from 1 to {} along the hull. Check their number and the perpendiculars.",
                                     kMostStations));
    const double aftmost = (bounds.min.x - ends.aft) / spacing, foremost = (bounds.max.x - ends.aft) / spacing;
    const double first = std::ceil(aftmost - 1e-6), last = std::floor(foremost + 1e-6);
    std::vector<Station> stations;
    if (first - aftmost > 1e-6) stations.push_back({.x = bounds.min.x});
    for (int index = 0; index <= last - first; ++index)
        stations.push_back(
            {first + index, std::clamp(ends.aft + (first + index) * spacing, bounds.min.x, bounds.max.x)});
    if (foremost - last > 1e-6) stations.push_back({.x = bounds.max.x});
    return stations;
}

}  // namespace

Table floatingPositionTable(const Ship& ship, const CaseResult& result, const Pose* held) {
    const Pose* pose = poseShown(result, held);
    std::vector<Flotation> flotations;
    if (pose != nullptr) flotations.push_back(flotationOf(ship, *pose));
    Table table = tableOf("floating_position", "Floating position", flotationFields(), flotations);
    table.isRecord = true;
    notePose(table, result, held);
    if (pose == nullptr) return table;

    if (held == nullptr && result.floating.status == FloatStatus::Lolled)
        table.notes.emplace_back("She is unstable upright, and rests at her angle of loll, to either side.");
    noteMethod(table, ship, result);
    table.notes.emplace_back("GMt is the slope of GZ at this heel, and allows for the free surfaces; KG does not.");
    if (std::ranges::count(pose->compartments, CompartmentState::Open, &CompartmentLiquid::state) > 0)
        table.notes.emplace_back(
            "Displacement, B and the waterplane are without the open compartments. Any wetted area, waterline size or "
            "coefficient is of the intact hull.");
    return table;
}

Table hydrostaticsTable(const Ship& ship, const HydrostaticsRequest& request, const Progress& progress) {
    const std::vector<double> drafts = request.drafts.empty() ? roundDrafts(ship) : request.drafts;
    std::vector<Flotation> flotations;
    for (const double draft : drafts) {
        progress.report(static_cast<double>(flotations.size()) / static_cast<double>(drafts.size()));
        const Waterline waterline = trimmedWaterline(*ship.geometry, draft, request.trim);
        flotations.emplace_back(flotationAt(ship, waterline, request.kg)).draftMid = draft;
    }
    Table table = tableOf("hydrostatics", "Hydrostatics", flotationFields(), flotations);
    dropColumns(table, {"draft_aft_m", "draft_forward_m", "heel_deg", "trim_m", "trim_deg", "lcg_m", "tcg_m", "kg_m",
                        "tcb_m", "free_surface_correction_m"});
    if (!request.kg) dropColumns(table, {"gm_t_m", "gm_l_m"});
    table.notes.push_back(fmt::format(
        "Upright and {}, in water of {} t/m³. {}", trimInWords(request.trim), ship.project->waterDensity,
        request.kg ? fmt::format("GM and MTC are for a KG of {:.3f} m.", *request.kg) : "MTC takes BMl for GMl."));
    return table;
}

Table crossCurvesTable(const Ship& ship, const CrossCurvesRequest& request, Solver& solver, const Progress& progress) {
    const double density = ship.project->waterDensity;
    std::vector<double> displacements = request.displacements, heels = request.heels;
    if (displacements.empty())
        for (const double draft : roundDrafts(ship)) displacements.push_back(displacementAt(ship, draft, request.trim));
    if (heels.empty())
        for (const double heel : {5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90}) heels.push_back(radians(heel));

    Table table{
        "cross_curves", "Cross curves", {{"displacement_t", "Displacement", "t", 1}, {"draft_m", "Draft", "m"}}};
    for (const double heel : heels) {
        const std::string angle = fileText(tableDegrees(heel));
        table.columns.push_back({fmt::format("{}_{}_m", request.kg ? "gz" : "kn", angle),
                                 fmt::format("{} {}°", request.kg ? "GZ" : "KN", angle), "m"});
    }
    const auto curves = crossCurves(ship, displacements, heels, solver, progress,
                                    {request.trim, request.isTrimFixed, request.kg.value_or(0.0)});
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const double volume = displacements[index] / density;
        const bool floats = volume > 0.0 && volume < ship.hull().volume();
        std::vector<Cell> row{displacements[index], Cell()};
        if (floats) row.back() = cellOf(draftOfVolume(ship, volume, request.trim));
        for (const std::optional<double>& kn : curves[index]) row.push_back(cellOf(kn));
        table.rows.push_back(std::move(row));
    }
    fitDecimals(table);
    table.notes.push_back(fmt::format(
        "At {} trim from {}, in water of {} t/m³, with {}.", request.isTrimFixed ? "fixed" : "free",
        request.trim == 0.0
            ? "an even keel"
            : fmt::format("{:.3f} m by the {}", std::abs(request.trim), request.trim > 0.0 ? "bow" : "stern"),
        density,
        request.kg ? fmt::format("a KG of {:.3f} m", *request.kg) : "G on the baseline. GZ = KN − KG × sin(heel)"));
    return table;
}

double middleDraft(const Ship& ship) {
    const std::vector<double> drafts = roundDrafts(ship);
    return drafts.empty() ? 0.0 : drafts[drafts.size() / 2];
}

Table sectionalAreasTable(const Ship& ship, const SectionalAreasRequest& request) {
    static const Fields<Station> kFields{
        {{"station", "Station", "", 0}, [](auto& s) { return s.number; }},
        {{"x_m", "x", "m"}, [](auto& s) { return s.x; }},
        {{"area_m2", "Area", "m²", 2}, [](auto& s) { return s.area; }},
        {{"share_of_largest", "Share of the largest"}, [](auto& s) { return s.share; }}};

    const double draft = request.draft.value_or(middleDraft(ship));
    std::vector<Station> stations = stationsOf(ship, request.intervals);
    std::vector<double> places;
    places.reserve(stations.size());
    for (const Station& station : stations) places.push_back(station.x);
    const std::vector<double> areas =
        sectionalAreas(*ship.geometry->buoyant, trimmedWaterline(*ship.geometry, draft, request.trim), places);
    const double largest = areas.empty() ? 0.0 : std::ranges::max(areas);
    for (std::size_t index = 0; index < stations.size(); ++index) {
        stations[index].area = areas[index];
        if (largest > 0.0) stations[index].share = areas[index] / largest;
    }
    Table table = tableOf("sectional_areas", "Sectional areas", kFields, stations);
    table.notes.push_back(fmt::format("At a draft of {:.3f} m amidships, {}. Station 0 is the aft perpendicular.",
                                      draft, trimInWords(request.trim)));
    return table;
}

}  // namespace floodline
