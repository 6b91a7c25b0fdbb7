#include <fmt/format.h>

#include <algorithm>

#include "compute/analyses/Analysis.h"
#include "compute/stability/hydrostatics/Hydrostatics.h"
#include "compute/stability/tables/ShipTables.h"
#include "compute/table/Fields.h"
#include "model/core/Capacity.h"

namespace floodline::analyses {
namespace hydrostatics {
namespace {

const TextParameter kTable({"table",
                            "NAME",
                            "The table to give",
                            "hydrostatics",
                            "",
                            {"hydrostatics", "cross_curves", "sectional_areas", "particulars"}});
const SeriesParameter kDrafts({"drafts", "FROM:TO:STEP", "Metres amidships, or a list with commas",
                               "round ones from keel to deck", "m"});
const SeriesParameter kTrims({"trims", "FROM:TO:STEP", "Metres, positive by the bow, or a list", "0", "m"});
const NumberParameter kDraftAft({"draft-aft", "A", "Metres at the aft perpendicular, in place of drafts and trims", "",
                                 "m"});
const NumberParameter kDraftForward({"draft-forward", "F", "And at the forward one", "", "m"});
const TextParameter kTrimming({"trimming", "HOW", "Of cross curves, as she heels", "free", "", {"free", "fixed"}});
const NumberParameter kKg({"kg", "KG", "Metres: adds GM and takes MTC from it, or turns KN into GZ", "", "m"});
const SeriesParameter kDisplacements({"displacements", "FROM:TO:STEP", "Tonnes for cross curves, in place of drafts",
                                      "those of the drafts", "t"});
const SeriesParameter kHeels({"heels", "FROM:TO:STEP", "Degrees for cross curves", "5 to 90", "°"});
const CountParameter kStations({"stations", "N", "Intervals between the perpendiculars, for sectional areas", "20"});
const NumberParameter kDensity({"density", "RHO", "t/m³ of the sea", "the project's, or 1.025", "t/m³"});
const SeriesParameter kPerpendiculars({"perpendiculars", "AFT,FORWARD", "Their x", "the project's, or the hull's ends",
                                       "m"});

/// Empty for the usual ones.
std::vector<double> draftsOf(const ParameterValues& values) {
    const std::optional<double> aft = values[kDraftAft], forward = values[kDraftForward];
    return aft && forward ? std::vector{0.5 * (*aft + *forward)} : values[kDrafts];
}

std::vector<double> trimsOf(const ParameterValues& values) {
    const std::optional<double> aft = values[kDraftAft], forward = values[kDraftForward];
    if (aft && forward) return {*forward - *aft};
    return values.has(kTrims) ? values[kTrims] : std::vector{0.0};
}

int stationsOf(const ParameterValues& values) {
    return values[kStations].value_or(SectionalAreasRequest().intervals);
}

void checkUsage(const ParameterValues& values, const std::string& table) {
    const auto refuseUnless = [&](bool applies, const Parameter& parameter) {
        parameter.require(applies || !values.has(parameter),
                          fmt::format("does not apply to --table {}. Leave it out.", table));
    };
    refuseUnless(table == "hydrostatics" || table == "cross_curves", kKg);
    refuseUnless(table != "particulars", kTrims);
    refuseUnless(table != "particulars", kDraftAft);
    refuseUnless(table == "cross_curves", kTrimming);
    kDraftAft.require(values.has(kDraftAft) || !values.has(kDraftForward), "is missing. Give the drafts at both ends.");
    kDraftForward.require(values.has(kDraftForward) || !values.has(kDraftAft),
                          "is missing. Give the drafts at both ends.");
    kDraftAft.require(
        !values.has(kDraftAft) || !(values.has(kDrafts) || values.has(kTrims) || values.has(kDisplacements)),
        "takes the place of drafts, trims and displacements. Leave those out.");
    refuseUnless(table == "cross_curves", kDisplacements);
    refuseUnless(table == "cross_curves", kHeels);
    kDisplacements.require(!values.has(kDrafts) || !values.has(kDisplacements),
                           "takes the place of --drafts. Give only one of them.");
    checkDensity(values[kDensity], kDensity.option());
    const std::vector<double> ends = values[kPerpendiculars];
    kPerpendiculars.require(ends.empty() || (ends.size() == 2 && ends[0] < ends[1]),
                            "takes the aft x and then the greater forward one, such as 0,142.");
}

void checkSize(const ParameterValues& values, const std::string& table) {
    constexpr std::size_t kUsualCount = 20;  // of drafts or heels, where none are given
    const auto orUsual = [](std::size_t count) { return count == 0 ? kUsualCount : count; };
    const std::size_t rows = orUsual(values[kDrafts].size() + values[kDisplacements].size()) * trimsOf(values).size();
    const std::size_t each = table == "cross_curves"      ? orUsual(values[kHeels].size())
                             : table == "sectional_areas" ? static_cast<std::size_t>(std::max(stationsOf(values), 1))
                                                          : 1;
    if (rows > capacity::kRows || rows * each > capacity::kResults)
        throw InputError(
            "", "--table " + table,
            fmt::format("would take {} waterlines and {} values, and the limits are {} and {}. Give larger steps.",
                        rows, rows * each, capacity::kRows, capacity::kResults));
}

std::shared_ptr<const Ship> shipOf(AnalysisJob& job) {
    if (!job.values.has(kDensity) && !job.values.has(kPerpendiculars)) return job.ship();
    return job.ship({}, [&](Project& project) {
        project.waterDensity = job.values[kDensity].value_or(project.waterDensity);
        if (const std::vector<double> ends = job.values[kPerpendiculars]; !ends.empty())
            project.perpendiculars = {ends[0], ends[1]};
    });
}

/// Each is too wide for a terminal as one: the centres come first, and then the form.
std::vector<Table> inHalves(const std::vector<Table>& tables) {
    std::vector<Table> halves;
    for (const Table& wide : tables) {
        const std::size_t split = findColumn(wide, "waterline_length_m").value_or(0);
        std::vector<std::string_view> centres, form{wide.columns.front().key};
        for (std::size_t index = 0; index < wide.columns.size(); ++index)
            (index < split ? centres : form).push_back(wide.columns[index].key);
        halves.emplace_back(selectColumns(wide, centres)).notes.clear();
        halves.emplace_back(selectColumns(wide, form)).title.clear();
    }
    return halves;
}

AnalysisResult byDraft(const AnalysisJob& job, const Ship& ship) {
    std::vector<Table> tables;
    std::vector<std::vector<Cell>> labels;
    for (const double trim : trimsOf(job.values)) {
        tables.push_back(
            hydrostaticsTable(ship, {draftsOf(job.values), trim, job.values[kKg]}, job.progress("Integrating")));
        labels.push_back({trim});
    }
    AnalysisResult result = stackedResult(std::move(tables), {column::trimMetres()}, std::move(labels));
    if (job.options.format == Format::Table) result.overview = [whole = result.overview] { return inHalves(whole()); };
    return result;
}

AnalysisResult sectionalAreas(const ParameterValues& values, const Ship& ship) {
    std::vector<Table> tables;
    std::vector<std::vector<Cell>> labels;
    const std::vector<double> drafts = draftsOf(values);
    for (const double trim : trimsOf(values)) {
        for (const double draft : drafts.empty() ? std::vector{middleDraft(ship)} : drafts) {
            tables.push_back(sectionalAreasTable(ship, {draft, trim, stationsOf(values)}));
            labels.push_back({trim, draft});
        }
    }
    return stackedResult(std::move(tables), {column::trimMetres(), {"draft_m"}}, std::move(labels));
}

Table crossCurvesAt(AnalysisJob& job, const Ship& ship, double trim) {
    CrossCurvesRequest request{job.values[kDisplacements], heelsInRadians(job.values[kHeels], kHeels.option()), trim,
                               job.values[kTrimming] == "fixed", job.values[kKg]};
    for (const double draft : draftsOf(job.values)) request.displacements.push_back(displacementAt(ship, draft, trim));
    return crossCurvesTable(ship, request, job.solver, job.progress("Solving"));
}

/// A displacement with a draft floats, so it can lack every KN only if the solver failed.
bool hasEveryCurve(const Table& table) {
    return std::ranges::none_of(table.rows, [](const std::vector<Cell>& row) {
        return row[1] != Cell() && std::count(row.begin() + 2, row.end(), Cell()) == std::ssize(row) - 2;
    });
}

AnalysisResult crossCurves(AnalysisJob& job, const Ship& ship) {
    std::vector<Table> tables;
    std::vector<std::vector<Cell>> labels;
    for (const double trim : trimsOf(job.values)) {
        tables.push_back(crossCurvesAt(job, ship, trim));
        labels.push_back({trim});
    }
    const bool hasConverged = std::ranges::all_of(tables, hasEveryCurve);
    if (!hasConverged)
        job.tell({{Severity::Error, job.file(), "",
                   "no balance of trim was found for some displacements; they are left empty."}});
    AnalysisResult result = job.values.has(kTrims) || job.values.has(kDraftAft)
                                ? stackedResult(std::move(tables), {column::trimMetres()}, std::move(labels))
                                : AnalysisResult{.tables = {tables.front()}};
    result.hasConverged = hasConverged;
    return result;
}

AnalysisResult compute(AnalysisJob& job) {
    const std::string table = job.values.has(kTable) ? job.values[kTable] : "hydrostatics";
    checkUsage(job.values, table);
    checkSize(job.values, table);
    const std::shared_ptr<const Ship> ship = shipOf(job);
    if (table == "cross_curves") return crossCurves(job, *ship);
    if (table == "sectional_areas") return sectionalAreas(job.values, *ship);
    if (table == "particulars") return {.tables = {particularsTable(*ship)}};
    return byDraft(job, *ship);
}

std::vector<AnalysisView> views() {
    const ViewField trim{&kTrims, "Trim by the bow", "0", true};
    return {{.key = "hydrostatics",
             .title = "Hydrostatics",
             .step = Step::Ship,
             .fields = {{&kDrafts, "Drafts", "from:to:step"},
                        trim,
                        {&kDraftAft, "Or aft", "draft"},
                        {&kDraftForward, "Forward", "draft"},
                        {&kKg, "KG", "none"}},
             .plots = {{"Displacement", "draft_m", {"displacement_t"}, true},
                       {"KB and KM", "draft_m", {"kb_m", "km_t_m"}, true},
                       {"LCB and LCF", "draft_m", {"lcb_m", "lcf_m"}, true},
                       {"Areas", "draft_m", {"waterplane_area_m2", "wetted_area_m2"}, true},
                       {"Coefficients", "draft_m", {"cb", "cp", "cm", "cwp"}, true},
                       {"TPC", "draft_m", {"tpc_t_cm"}, true},
                       {"MTC", "draft_m", {"mtc_tm_cm"}, true}},
             .isOfShapesAlone = true},
            {.key = "sectionalAreas",
             .title = "Sectional areas",
             .step = Step::Ship,
             .table = "sectional_areas",
             .fields = {{&kDrafts, "Draft", "auto", true}, trim},
             .plots = {{"Area", "x_m", {"area_m2"}}},
             .isOfShapesAlone = true},
            {.key = "crossCurves",
             .title = "Cross curves",
             .step = Step::Ship,
             .table = "cross_curves",
             .fields = {{&kDisplacements, "Displacements", "from:to:step"},
                        {&kHeels, "Heels", "from:to:step"},
                        trim,
                        {&kKg, "KG", "none"}},
             .plots = {{"KN or GZ", "displacement_t", {"kn_*", "gz_*"}}},
             .isOfShapesAlone = true,
             .section = "cross-curves"}};
}

}  // namespace
}  // namespace hydrostatics

Analysis hydrostaticsAnalysis() {
    using namespace hydrostatics;
    return {.key = "hydrostatics",
            .summary = "Tabulate a hull's hydrostatics, cross curves or sectional areas",
            .examples = {"ship.floodline --drafts 2:8:0.5 --trims=-1,0,1",
                         "hull.stl --unit mm --table cross_curves --format csv"},
            .takes = Analysis::Takes::ProjectOrHull,
            .parameters = {&kTable, &kDrafts, &kTrims, &kDraftAft, &kDraftForward, &kTrimming, &kKg, &kDisplacements,
                           &kHeels, &kStations, &kDensity, &kPerpendiculars},
            .views = views(),
            .compute = compute};
}

}  // namespace floodline::analyses
