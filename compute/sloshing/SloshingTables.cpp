#include "compute/sloshing/SloshingTables.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/stability/Study.h"
#include "compute/table/Fields.h"

namespace floodline {
namespace {

constexpr SloshDirection kAcross = SloshDirection::Transverse, kAlong = SloshDirection::Longitudinal;

std::string_view sloshDirectionName(SloshDirection direction) {
    return direction == kAcross ? "transverse" : "longitudinal";
}

struct SloshRow {
    const CompartmentSloshing& compartment;
    std::span<const ShipPeriods> ships;

    const SloshResponse& operator[](SloshDirection direction) const { return compartment.sloshing[direction]; }

    std::optional<double> errorPercent(SloshDirection direction) const {
        const std::vector<SloshMode>& modes = (*this)[direction].modes;
        return modes.empty() ? std::nullopt : std::optional(100.0 * modes[0].error);
    }
    std::optional<double> shipPeriod(SloshDirection direction) const {
        return ships.size() == 1 ? partOf(ships[0][direction], &NaturalPeriod::seconds) : std::nullopt;
    }
    std::optional<double> ratio(SloshDirection direction) const {
        const std::optional<double> own = (*this)[direction].period(), hers = shipPeriod(direction);
        return own && hers ? std::optional(*own / *hers) : std::nullopt;
    }

    /// "no" only if there was something to compare.
    std::optional<std::string> resonance() const {
        std::string motions;
        bool isCompared = false;
        for (const SloshDirection direction : kSloshDirections) {
            const std::optional<PeriodBand> band = periodBandOf(ships, direction);
            if (band && (*this)[direction].status == SloshStatus::Failed) return std::nullopt;
            isCompared = isCompared || (band && (*this)[direction].period());
            if (const std::optional<std::size_t> mode = resonantMode((*this)[direction], band))
                motions += fmt::format("{}{}{}", motions.empty() ? "" : " and ", shipMotionName(direction),
                                       (*this)[direction].modes[*mode].isLesser ? " (lesser mode)" : "");
        }
        if (!isCompared) return std::nullopt;
        return motions.empty() ? "no" : motions;
    }

    std::string_view status() const {
        constexpr std::array kNames{"no_surface", "converged", "cell_limit", "not_converged"};
        return kNames[static_cast<std::size_t>(std::max((*this)[kAcross].status, (*this)[kAlong].status))];
    }
};

Table sloshRowsTable(std::string key, std::string title, std::span<const CompartmentSloshing> compartments,
                     std::span<const ShipPeriods> ships) {
    static const Fields<SloshRow> kFields{
        {{"id", "Compartment"}, [](auto& r) { return r.compartment.liquid.id.text; }},
        {{"state", "State"}, [](auto& r) { return stateName(r.compartment.liquid.state); }},
        {column::percent(), [](auto& r) { return 100.0 * r.compartment.liquid.fraction; }},
        {column::level(), [](auto& r) { return r.compartment.liquid.level; }},
        {{"transverse_period_s", "Period across", "s", 2}, [](auto& r) { return r[kAcross].period(); }},
        {{"longitudinal_period_s", "Period along", "s", 2}, [](auto& r) { return r[kAlong].period(); }},
        {{"roll_ratio", "Ratio to roll", "", 2}, [](auto& r) { return r.ratio(kAcross); }},
        {{"pitch_ratio", "Ratio to pitch", "", 2}, [](auto& r) { return r.ratio(kAlong); }},
        {{"resonance", "Resonance"}, [](auto& r) { return r.resonance(); }},
        {{"transverse_error_percent", "Error across", "%", 2}, [](auto& r) { return r.errorPercent(kAcross); }},
        {{"longitudinal_error_percent", "Error along", "%", 2}, [](auto& r) { return r.errorPercent(kAlong); }},
        {{"roll_period_s", "Roll period", "s", 2}, [](auto& r) { return r.shipPeriod(kAcross); }},
        {{"pitch_period_s", "Pitch period", "s", 2}, [](auto& r) { return r.shipPeriod(kAlong); }},
        {{"pools", "Pools", "", 0}, [](auto& r) { return static_cast<double>(r[kAcross].pools); }},
        {{"cells", "Cells", "", 0},
         [](auto& r) { return static_cast<double>(std::max(r[kAcross].cells, r[kAlong].cells)); }},
        {{"status", "Status"}, [](auto& r) { return r.status(); }}};

    std::vector<SloshRow> rows;
    rows.reserve(compartments.size());
    for (const CompartmentSloshing& compartment : compartments) rows.push_back({compartment, ships});
    return tableOf(std::move(key), std::move(title), kFields, rows);
}

std::string shipPeriodText(const ShipPeriods& ship, SloshDirection direction) {
    const std::optional<NaturalPeriod>& period = ship[direction];
    if (!period) return fmt::format("no {} period", shipMotionName(direction));
    constexpr std::array kSources{"estimated", "as typed", "typed, and scaled to this case"};
    return fmt::format("a {} period of {:.2f} s ({})", shipMotionName(direction), period->seconds,
                       kSources[static_cast<std::size_t>(period->source)]);
}

void noteShipPeriods(Table& table, std::span<const ShipPeriods> ships) {
    if (ships.size() != 1 || (!ships[0].roll && !ships[0].pitch)) return;
    table.notes.push_back(fmt::format("She has {} and {}. Sloshing within {:g} % of these is flagged.",
                                      shipPeriodText(ships[0], kAcross), shipPeriodText(ships[0], kAlong),
                                      100.0 * ships[0].margin));
}

std::string liquidPlace(const SloshingLiquid& liquid) {
    return fmt::format("{}{:.3g} %", liquid.id.text.empty() ? "At " : fmt::format("In '{}' at ", liquid.id.text),
                       100.0 * liquid.fraction);
}

void noteSloshing(Table& table, std::span<const CompartmentSloshing> compartments, const ShipPeriods& ship) {
    noteShipPeriods(table, {&ship, 1});
    for (std::string& warning : sloshingWarnings(compartments)) table.notes.push_back(std::move(warning));
    for (const CompartmentSloshing& compartment : compartments) {
        for (const SloshDirection direction : kSloshDirections) {
            const SloshResponse& response = compartment.sloshing[direction];
            if (const auto mode = resonantMode(response, periodBandOf({&ship, 1}, direction)); mode > 0U)
                table.notes.push_back(fmt::format(
                    "{}, {} {} mode has a period of {:.2f} s, to within {:.2g} %.", liquidPlace(compartment.liquid),
                    response.modes[*mode].isLesser ? "a lesser" : "another", sloshDirectionName(direction),
                    response.modes[*mode].period, 100.0 * response.modes[*mode].error));
        }
    }
}

/// Whether some filling has no period to hold against hers.
bool hasUnknownFills(const SloshCurve& curve, SloshDirection direction) {
    const auto failed = [&](const CompartmentSloshing& point) {
        return point.sloshing[direction].status == SloshStatus::Failed;
    };
    return periodBandOf(curve.ships, direction) && std::ranges::any_of(curve.points, failed);
}

bool hasUnknownFills(const SloshCurve& curve) {
    return hasUnknownFills(curve, kAcross) || hasUnknownFills(curve, kAlong);
}

}  // namespace

CaseSloshing solveCaseSloshing(const Ship& ship, const CaseResult& result, const SloshSettings& settings,
                               const Progress& progress) {
    CaseSloshing sloshing{shipPeriodsOf(ship, result)};
    if (result.pose) sloshing.compartments = solveSloshing(sloshingLiquidsOf(ship, *result.pose), settings, progress);
    return sloshing;
}

Table sloshingTable(const CaseSloshing& sloshing) {
    Table table = sloshRowsTable("sloshing", "Sloshing", sloshing.compartments, {&sloshing.ship, 1});
    dropColumns(table, {"level_m", "pools", "cells", "status"});
    if (sloshing.compartments.empty()) return table;
    noteSloshing(table, sloshing.compartments, sloshing.ship);
    if (std::ranges::any_of(sloshing.compartments, [](const CompartmentSloshing& compartment) {
            return compartment.liquid.state == CompartmentState::Open;
        }))
        table.notes.emplace_back("A compartment that is open to the sea is taken as if its hole were shut.");
    return table;
}

Table sloshingRecord(const CompartmentSloshing& compartment, const ShipPeriods& ship) {
    Table table = sloshRowsTable("sloshing", "Sloshing", {&compartment, 1}, {&ship, 1});
    dropColumns(table, {"id", "state"});
    table.isRecord = true;
    if (compartment.sloshing.transverse.status == SloshStatus::NoSurface)
        table.notes.emplace_back("An empty or full compartment has no free surface, and so no period.");
    noteShipPeriods(table, {&ship, 1});
    return table;
}

Table sloshModesTable(const Sloshing& sloshing) {
    struct DirectedMode {
        SloshDirection direction;
        SloshMode mode;
    };
    static const Fields<DirectedMode> kFields{
        {{"direction", "Direction"}, [](auto& m) { return sloshDirectionName(m.direction); }},
        {{"period_s", "Period", "s", 3}, [](auto& m) { return m.mode.period; }},
        {{"error_percent", "Error", "%", 2}, [](auto& m) { return 100.0 * m.mode.error; }},
        {{"mass_percent", "Sloshing mass", "%", 1}, [](auto& m) { return 100.0 * m.mode.massShare; }},
        {{"moment_percent", "Free-surface moment", "%", 1}, [](auto& m) { return 100.0 * m.mode.momentShare; }},
        {{"kind", "Kind"}, [](auto& m) { return std::string_view(m.mode.isCrossFlow ? "u_tube" : "wave"); }}};

    std::vector<DirectedMode> modes;
    for (const SloshDirection direction : kSloshDirections)
        for (const SloshMode& mode : sloshing[direction].modes) modes.push_back({direction, mode});
    return tableOf("modes", "Modes", kFields, modes);
}

Table sloshCurveTable(const SloshCurve& curve) {
    Table table = sloshRowsTable("sloshing_curve", "Sloshing periods by filling", curve.points, curve.ships);
    dropColumns(table, {"id", "state", "roll_period_s", "pitch_period_s", "cells", "status"});
    table.notes.push_back(fillsToAvoidText(curve));
    noteShipPeriods(table, curve.ships);
    for (std::string& warning : sloshingWarnings(curve.points)) table.notes.push_back(std::move(warning));
    return table;
}

Table fillsToAvoidTable(const SloshCurve& curve) {
    struct BandedFills {
        FillsToAvoid fills;
        std::optional<PeriodBand> band;
    };
    static const Fields<BandedFills> kFields{
        {{"motion", "Motion"}, [](auto& f) { return shipMotionName(f.fills.direction); }},
        {{"from_percent", "From", "%", 1}, [](auto& f) { return 100.0 * f.fills.from; }},
        {{"to_percent", "To", "%", 1}, [](auto& f) { return 100.0 * f.fills.to; }},
        {{"band_from_s", "Ship's band from", "s", 2}, [](auto& f) { return partOf(f.band, &PeriodBand::from); }},
        {{"band_to_s", "Ship's band to", "s", 2}, [](auto& f) { return partOf(f.band, &PeriodBand::to); }}};

    std::vector<BandedFills> rows;
    rows.reserve(curve.avoid.size());
    for (const FillsToAvoid& fills : curve.avoid) rows.push_back({fills, periodBandOf(curve.ships, fills.direction)});
    Table table = tableOf("fills_to_avoid", "Fillings to avoid", kFields, rows);
    if (rows.empty() || hasUnknownFills(curve)) table.notes.push_back(fillsToAvoidText(curve));
    noteShipPeriods(table, curve.ships);
    return table;
}

void addSloshingColumns(Table& freeSurfaces, const Ship& ship, const CaseResult& result, const Progress& progress) {
    const std::optional<std::size_t> idColumn = findColumn(freeSurfaces, "id");
    if (!idColumn) return;
    std::vector<SloshingLiquid> liquids;
    if (result.pose) liquids = sloshingLiquidsOf(ship, *result.pose);
    std::erase_if(liquids, [](const SloshingLiquid& liquid) { return liquid.state == CompartmentState::Open; });
    const std::vector<CompartmentSloshing> compartments =
        solveSloshing(liquids, SloshSettings::unobtrusive(), progress);
    const ShipPeriods periods = shipPeriodsOf(ship, result);
    const Table added =
        selectColumns(sloshRowsTable({}, {}, compartments, {&periods, 1}),
                      {"transverse_period_s", "longitudinal_period_s", "roll_ratio", "pitch_ratio", "resonance"});

    freeSurfaces.columns.insert(freeSurfaces.columns.end(), added.columns.begin(), added.columns.end());
    for (std::size_t index = 0; index < freeSurfaces.rows.size(); ++index) {
        std::vector<Cell>& row = freeSurfaces.rows[index];
        const bool isTotal = index + freeSurfaces.totalRows >= freeSurfaces.rows.size();
        for (std::size_t compartment = 0; compartment < compartments.size() && !isTotal; ++compartment)
            if (row[*idColumn] == Cell(compartments[compartment].liquid.id.text))
                row.insert(row.end(), added.rows[compartment].begin(), added.rows[compartment].end());
        row.resize(freeSurfaces.columns.size(), isTotal ? Cell(std::string()) : Cell());
    }
    if (!compartments.empty()) noteSloshing(freeSurfaces, compartments, periods);
}

std::string fillsToAvoidText(const SloshCurve& curve) {
    if (!periodBandOf(curve.ships, kAcross) && !periodBandOf(curve.ships, kAlong))
        return "There is no period of the ship to compare with.";
    const bool isPartial = hasUnknownFills(curve);
    if (curve.avoid.empty())
        return isPartial ? "Not every filling converged, so there may be some to avoid."
                         : "No filling comes within the margin of the ship's periods.";
    std::string text;
    for (const FillsToAvoid& fills : curve.avoid)
        text += fmt::format("{}{:.1f} to {:.1f} % ({})", text.empty() ? "Avoid " : ", ", 100.0 * fills.from,
                            100.0 * fills.to, shipMotionName(fills.direction));
    return text + (isPartial ? ". Not every filling converged, so there may be more." : ".");
}

std::string fillsToAvoidText(const SloshCurve& curve, SloshDirection direction) {
    if (!periodBandOf(curve.ships, direction)) return fmt::format("she has no {} period", shipMotionName(direction));
    std::string text;
    for (const FillsToAvoid& fills : curve.avoid)
        if (fills.direction == direction)
            text += fmt::format("{}{:.0f} to {:.0f} %", text.empty() ? "avoid " : ", ",
                                std::floor(100.0 * fills.from + 1e-6), std::ceil(100.0 * fills.to - 1e-6));
    if (hasUnknownFills(curve, direction)) return text + (text.empty() ? "" : "; ") + "not every filling converged";
    return text.empty() ? fmt::format("clear of her {} at every filling", shipMotionName(direction)) : text;
}

std::string_view shipMotionName(SloshDirection direction) {
    return direction == kAcross ? "roll" : "pitch";
}

std::vector<std::string> sloshingWarnings(std::span<const CompartmentSloshing> compartments) {
    std::vector<std::string> warnings;
    for (const CompartmentSloshing& compartment : compartments) {
        for (const SloshDirection direction : kSloshDirections) {
            const SloshResponse& response = compartment.sloshing[direction];
            const std::string subject =
                fmt::format("{}, the {} period", liquidPlace(compartment.liquid), sloshDirectionName(direction));
            if (response.status == SloshStatus::Failed)
                warnings.push_back(subject + " did not converge, and is left empty.");
            if (response.status == SloshStatus::CellLimit)
                warnings.push_back(fmt::format("{} may be {:.2g} % out: the grid reached its limit at {} cells.",
                                               subject, 100.0 * response.modes[0].error, response.cells));
        }
    }
    return warnings;
}

}  // namespace floodline
