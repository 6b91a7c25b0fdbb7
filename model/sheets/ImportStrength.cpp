// The lightship's distribution, and the permissible loads of the hull girder.
#include <fmt/format.h>

#include <algorithm>

#include "model/core/Axes.h"
#include "model/sheets/LoadColumns.h"
#include "model/sheets/ProjectMerge.h"

namespace floodline {
namespace {

constexpr ColumnSpec asRequired(ColumnSpec spec, std::string_view meaning) {
    spec.required = true;
    spec.meaning = meaning;
    return spec;
}

struct StripColumn {
    enum : std::size_t { Aft, Forward, Mass };
};
constexpr auto kStripColumns = std::to_array<ColumnSpec>({
    asRequired(kAftEndColumn, "The ends of a strip"),
    asRequired(kForwardEndColumn, ""),
    {"mass_t", "Of the whole strip, over which it is spread evenly", "mass weight wt", Quantity::Mass, true},
});

/// Each load has a column in kilonewtons, and then one in any other unit.
struct PermittedColumn {
    enum : std::size_t {
        Service,
        X,
        Frame,
        ShearMin,
        ShearMax = ShearMin + 2,
        MomentMin = ShearMax + 2,
        MomentMax = MomentMin + 2,
        Torsion = MomentMax + 2
    };
};
constexpr auto kPermittedColumns = std::to_array<ColumnSpec>({
    {"service", "`sea` (the default), `harbour` or `flooded`", "service where state condition"},
    {"x_m", "Of the section", "x position location", Quantity::Length, false, Sense::X},
    {"frame", "In place of that", "frame frameno fr"},
    {"shear_min_kn", "Negative", "shearminkn minshearkn sfminkn shearforceminkn", Quantity::Number},
    {"shear_min_t", "", "shearmin minshear sfmin shearforcemin", Quantity::Mass},
    {"shear_max_kn", "Positive", "shearmaxkn maxshearkn sfmaxkn shearforcemaxkn", Quantity::Number},
    {"shear_max_t", "", "shearmax maxshear sfmax shearforcemax", Quantity::Mass},
    {"moment_min_knm", "Sagging, and so negative", "momentminknm minmomentknm bmminknm", Quantity::Number},
    {"sagging_tm", "", "momentmin minmoment bmmin sagging", Quantity::Moment},
    {"moment_max_knm", "Hogging", "momentmaxknm maxmomentknm bmmaxknm", Quantity::Number},
    {"hogging_tm", "", "momentmax maxmoment bmmax hogging", Quantity::Moment},
    {"torsion_knm", "Either way", "torsionknm", Quantity::Number},
    {"torque_tm", "", "torque torsion", Quantity::Moment},
});

Boundary requiredLimit(TableReader& table, std::size_t row, std::size_t spec) {
    const std::optional<Boundary> limit = table.limit(row, spec);
    return limit ? *limit : Boundary(table.requiredNumber(row, spec));
}

Boundary placeOfSection(TableReader& table, std::size_t row) {
    if (!table.isBlank(row, PermittedColumn::X) || table.isBlank(row, PermittedColumn::Frame))
        return requiredLimit(table, row, PermittedColumn::X);
    const std::string frame(table.text(row, PermittedColumn::Frame));
    return frame.starts_with('#') ? frame : "#" + frame;
}

Service serviceIn(TableReader& table, std::size_t row) {
    if (isAmong(bareWords(table.text(row, PermittedColumn::Service)), "harbor port inport")) return Service::Harbour;
    if (isAmong(bareWords(table.text(row, PermittedColumn::Service)), "seagoing")) return Service::Sea;
    // A merged cell leaves the rows below it empty, and a harbour's limit must not pass for one at sea.
    if (table.has(PermittedColumn::Service)) table.requiredText(row, PermittedColumn::Service);
    return readChoice<Service>(table, row, PermittedColumn::Service).value_or(Service::Sea);
}

/// kN or kN·m.
std::optional<double> permittedIn(TableReader& table, std::size_t row, std::size_t spec) {
    if (!table.isBlank(row, spec)) return table.number(row, spec);
    const std::optional<double> tonnes = table.number(row, spec + 1);
    return tonnes ? std::optional(kGravity * *tonnes) : std::nullopt;
}

StrengthLimit strengthLimitIn(TableReader& table, std::size_t row) {
    StrengthLimit limit{serviceIn(table, row),
                        placeOfSection(table, row),
                        permittedIn(table, row, PermittedColumn::ShearMin),
                        permittedIn(table, row, PermittedColumn::ShearMax),
                        permittedIn(table, row, PermittedColumn::MomentMin),
                        permittedIn(table, row, PermittedColumn::MomentMax),
                        permittedIn(table, row, PermittedColumn::Torsion)};
    if (!limit.shearMin && !limit.shearMax && !limit.momentMin && !limit.momentMax && !limit.torsion)
        table.complain(row, PermittedColumn::ShearMax, "needs a limit, such as shear_max_kn or moment_max_knm.");
    return limit;
}

}  // namespace

std::span<const ColumnSpec> distributionColumns() {
    return kStripColumns;
}

std::span<const ColumnSpec> strengthLimitColumns() {
    return kPermittedColumns;
}

Problems importDistribution(const TextGrid& grid, Strength& strength, const ShipMeasures* ship) {
    TableReader table(grid, kStripColumns, {ship, true});
    std::vector<LightshipStrip> strips;
    strips.reserve(table.rows().size());
    double mass = 0.0;
    for (const std::size_t row : table.rows()) {
        strips.push_back({requiredLimit(table, row, StripColumn::Aft), requiredLimit(table, row, StripColumn::Forward),
                          table.requiredNumber(row, StripColumn::Mass)});
        const LightshipStrip& strip = strips.back();
        mass += strip.mass;
        if (std::holds_alternative<double>(strip.aft) && std::holds_alternative<double>(strip.forward) &&
            strip.forward <= strip.aft)
            table.complain(row, StripColumn::Forward, "is not forward of the strip's aft end. Correct one of them.");
    }
    Problems notes = table.finish();
    if (strips.empty()) return notes;
    notes.push_back({Severity::Note, "", "lightship distribution",
                     fmt::format("{} strips of {:.6g} t in all take the place of {}.", strips.size(), mass,
                                 strength.lightship.size())});
    strength.lightship = std::move(strips);
    return notes;
}

Problems importStrengthLimits(const TextGrid& grid, Strength& strength, const ShipMeasures* ship) {
    TableReader table(grid, kPermittedColumns, {ship, true});
    // Booklets give these in kilonewtons and in tonnes alike.
    for (std::size_t spec = PermittedColumn::ShearMin + 1; spec < kPermittedColumns.size(); spec += 2)
        if (table.lacksUnit(spec)) table.ask(spec, "names no unit. Say it, as in {}.", kPermittedColumns[spec - 1].key);
    std::vector<StrengthLimit> limits;
    limits.reserve(table.rows().size());
    for (const std::size_t row : table.rows()) limits.push_back(strengthLimitIn(table, row));
    Problems notes = table.finish();
    const std::size_t replaced = std::erase_if(strength.limits, [&](const StrengthLimit& old) {
        return std::ranges::count(limits, old.service, &StrengthLimit::service) > 0;
    });
    notes.push_back({Severity::Note, "", "limits of strength",
                     fmt::format("{} rows take the place of {}.", limits.size(), replaced)});
    std::ranges::move(limits, std::back_inserter(strength.limits));
    return notes;
}

}  // namespace floodline
