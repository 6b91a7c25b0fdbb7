#include <fmt/format.h>

#include <algorithm>

#include "compute/analyses/Analysis.h"
#include "compute/analyses/RunRecord.h"
#include "compute/ship/Fills.h"
#include "compute/sloshing/SloshingTables.h"
#include "compute/stability/tables/CaseTables.h"
#include "model/core/Capacity.h"
#include "model/core/Plausible.h"

namespace floodline::analyses {
namespace slosh {
namespace {

const TextParameter kCompartment({"compartment", "ID", "The project's compartment",
                                  "every compartment with a free surface"});
const NumberParameter kFraction({"fraction", "F", "Its filling, from 0 to 1", "as in the condition"});
const NumberParameter kVolume({"volume", "V", "Or m³ of liquid", "", "m³"});
const NumberParameter kHeel({"heel", "A", "Degrees, positive with starboard down", "0", "°"});
const NumberParameter kTrim({"trim", "A", "Degrees, positive by the bow", "0", "°"});
const TextParameter kTable(
    {"table", "NAME", "For one compartment", "periods", "", {"periods", "modes", "curve", "avoid"}});
const SeriesParameter kFills({"fills", "FROM:TO:STEP", "The curve's fillings, from 0 to 1", "0.01 to 0.98"});
const ListParameter kConditions({"condition", "ID", "A loading condition",
                                 "all, or for one compartment the first that fills it"});
const ListParameter kCases({"case", "ID", "A case", "intact"});
const NumberParameter kRoll({"roll-period", "S", "The ship's", "the condition's, or an estimate", "s"});
const NumberParameter kPitch({"pitch-period", "S", "Likewise", "", "s"});
const NumberParameter kMargin({"margin", "F", "Flag periods within this share of the ship's", "the project's, or 0.2"});
const NumberParameter kTolerance({"tolerance", "F", "Refine until the error is below this share of the period",
                                  "0.005"});
const CountParameter kMostCells({"max-cells", "N", "But to no more cells than this", "1500000"});

/// One compartment, and what its project says of it.
struct Tank {
    std::shared_ptr<const Mesh> mesh;
    Solid solid;
    double factor = 1.0;
    std::optional<double> fraction;
    ShipPeriods ship;
};

template <typename Number>
void requireWithin(const ParameterValues& values, const ParameterOf<std::optional<Number>>& parameter, double least,
                   double most, const std::string& remedy) {
    const std::optional<Number> value = values[parameter];
    parameter.require(!value || (*value >= least && *value <= most), remedy);
}

SloshSettings settingsOf(const AnalysisJob& job) {
    const ParameterValues& values = job.values;
    requireWithin(values, kFraction, 0.0, 1.0, "must be from 0 (empty) to 1 (full).");
    requireWithin(values, kHeel, -180.0, 180.0, "must be from -180 to 180 degrees.");
    requireWithin(values, kTrim, -90.0, 90.0, "must be from -90 to 90 degrees.");
    using plausible::kLongestPeriod, plausible::kShortestPeriod;
    for (const NumberParameter* period : {&kRoll, &kPitch})
        requireWithin(values, *period, kShortestPeriod, kLongestPeriod,
                      fmt::format("must be from {} to {} seconds.", kShortestPeriod, kLongestPeriod));
    requireWithin(values, kMargin, 0.0, 1.0, "must be a fraction from 0 to 1, such as 0.2.");
    requireWithin(values, kTolerance, 5e-4, 0.1, "must be from 0.0005 to 0.1, such as 0.005 for 0.5 %.");
    requireWithin(values, kMostCells, 1, SloshRequest::kMostCellsAllowed,
                  fmt::format("must be from 1 to {}.", SloshRequest::kMostCellsAllowed));

    SloshRequest request;
    request.tolerance = values[kTolerance].value_or(request.tolerance);
    request.mostCells = static_cast<std::size_t>(values[kMostCells].value_or(static_cast<int>(request.mostCells)));
    return {job.solver.options(), request};
}

class SloshRun {
public:
    explicit SloshRun(AnalysisJob& job) : m_job(job), m_values(job.values), m_settings(settingsOf(job)) {
        if (m_table.empty() && m_values.has(kFills)) m_table = "curve";
        checkUsage();
    }

    AnalysisResult result() {
        AnalysisResult found = isWholeShip() ? ofCompartments()
                               : isCurve()   ? ofCurve(openTank())
                                             : ofOneFill(openTank());
        found.hasConverged = !m_hasMissed;
        return found;
    }

private:
    bool isWholeShip() const { return !m_job.isMesh() && m_compartment.empty(); }
    bool isCurve() const { return m_table == "curve" || m_table == "avoid"; }
    Attitude attitude() const {
        return {radians(m_values[kHeel].value_or(0.0)), radians(m_values[kTrim].value_or(0.0))};
    }

    void checkUsage() const {
        const bool hasFilling = m_values.has(kFraction) || m_values.has(kVolume);
        if (isWholeShip() && (hasFilling || m_values.has(kHeel) || m_values.has(kTrim) || !m_table.empty()))
            throw InputError(m_job.file(), "", "is a project. Name one of its compartments with --compartment ID.");
        if (m_values.has(kFraction) && m_values.has(kVolume))
            throw InputError("", "slosh", "give only one of --fraction and --volume.");
        if (isCurve() && hasFilling)
            throw InputError("", "--table " + m_table, "covers every filling. Leave out --fraction and --volume.");
        kFills.require(isCurve() || !m_values.has(kFills),
                       "is for --table curve or avoid. Give one filling with --fraction.");
        kCompartment.require(isWholeShip() || (m_conditions.size() <= 1 && m_cases.size() <= 1),
                             "takes at most one --condition and one --case.");
        if (!m_job.isMesh()) return;
        if (!m_compartment.empty() || !m_conditions.empty() || !m_cases.empty())
            throw InputError(m_job.file(), "",
                             "is a mesh, and has no conditions or cases, nor compartments. Name a .floodline file.");
        if (!isCurve() && !hasFilling)
            throw InputError("", "slosh", "give the filling with --fraction F or --volume V.");
    }

    ShipPeriods withTyped(ShipPeriods ship) const {
        if (const std::optional<double> roll = m_values[kRoll]) ship.roll = {*roll, NaturalPeriod::Source::Typed};
        if (const std::optional<double> pitch = m_values[kPitch]) ship.pitch = {*pitch, NaturalPeriod::Source::Typed};
        ship.margin = m_values[kMargin].value_or(ship.margin);
        return ship;
    }

    Study floatShip(const Ship& ship, const std::vector<std::string>& conditions) const {
        StudyRequest request{.measureCurves = false};
        for (const std::string& id : conditions) request.conditions.push_back({id});
        for (const std::string& id : m_cases) request.cases.push_back({id});
        if (m_cases.empty()) request.cases.push_back({"intact"});
        Solver solver({.device = {DeviceChoice::Kind::Cpu}, .threads = m_job.threads()});
        return solveStudy(ship, request, solver);
    }

    void warnOf(std::span<const CompartmentSloshing> compartments) {
        for (const CompartmentSloshing& compartment : compartments)
            for (const Problem& note : compartment.sloshing.record.notes)
                if (std::ranges::count(m_job.told(), note) == 0) m_job.tell({note});
        for (const std::string& warning : sloshingWarnings(compartments)) {
            m_job.tell({{Severity::Warning, m_job.file(), "", warning}});
            m_hasMissed = true;
        }
    }

    AnalysisResult ofCompartments() {
        const std::shared_ptr<const Ship> ship = m_job.ship();
        if (ship->project->conditions().empty())
            throw InputError(m_job.file(), "conditions",
                             "there is none. Name a compartment with --compartment ID and --fraction F.");
        const Study study = floatShip(*ship, m_conditions);

        std::vector<Table> tables;
        std::vector<std::vector<Cell>> labels;
        for (const CaseResult& solved : study.results) {
            CaseSloshing sloshing = solveCaseSloshing(*ship, solved, m_settings, m_job.progress("Solving"));
            sloshing.ship = withTyped(sloshing.ship);
            warnOf(sloshing.compartments);
            m_hasMissed = m_hasMissed || solved.floating.status == FloatStatus::NotConverged;
            Table& table = tables.emplace_back(sloshingTable(sloshing));
            table.title += fmt::format(": {} / {}", solved.condition.text, solved.damageCase.text);
            noteLoss(table, solved);
            if (solved.pose && table.rows.empty()) table.notes.emplace_back("No compartment has a free surface.");
            labels.push_back({solved.condition.text, solved.damageCase.text});
        }
        return stackedResult(std::move(tables), {{"condition"}, {"case"}}, std::move(labels));
    }

    Tank openTank() {
        if (m_job.isMesh()) {
            const auto mesh = std::make_shared<const Mesh>(m_job.compartmentMesh());
            return {.mesh = mesh, .solid = Solid(*mesh, m_job.threads()), .ship = withTyped({})};
        }
        const std::shared_ptr<const Ship> ship = m_job.ship();
        const std::size_t compartment = ship->compartmentNamed({m_compartment});
        Tank tank{ship->geometry->compartments[compartment].mesh, ship->compartment(compartment),
                  ship->capacityFactor(compartment)};
        tank.ship.margin = ship->project->sloshing().margin;
        if (const Condition* condition = conditionOfCompartment(*ship->project)) {
            const CaseResult solved = floatShip(*ship, {condition->id.text}).results.front();
            tank.ship = shipPeriodsOf(*ship, solved);
            tank.fraction = fractionIn(*ship, *condition, solved);
            if (m_conditions.empty() && ship->project->conditions().size() > 1)
                m_job.tell(
                    {{Severity::Note, m_job.file(), "", fmt::format("The condition is '{}'.", condition->id.text)}});
        }
        tank.ship = withTyped(tank.ship);
        return tank;
    }

    const Condition* conditionOfCompartment(const Project& project) const {
        if (!m_conditions.empty()) return &conditionNamed(project, {m_conditions.front()});
        for (const Condition& condition : project.conditions())
            for (const Fill& fill : condition.fills)
                if (fill.compartment.text == m_compartment) return &condition;
        return project.conditions().empty() ? nullptr : &project.conditions().front();
    }

    std::optional<double> fractionIn(const Ship& ship, const Condition& condition, const CaseResult& solved) const {
        if (solved.pose)
            for (const CompartmentLiquid& compartment : solved.pose->compartments)
                if (compartment.id.text == m_compartment) return compartment.fraction;
        for (const Fill& fill : condition.fills)
            if (fill.compartment.text == m_compartment && m_cases.empty()) return measureFill(ship, fill)->fraction;
        return std::nullopt;
    }

    double fractionFor(const Tank& tank) const {
        if (const std::optional<double> fraction = m_values[kFraction]) return *fraction;
        const std::optional<double> volume = m_values[kVolume];
        if (!volume && !tank.fraction)
            throw InputError(m_job.file(), m_compartment, "holds no liquid in this condition. Give --fraction F.");
        if (!volume) return std::min(*tank.fraction, 1.0);
        const double capacity = tank.factor * tank.solid.volume();
        if (*volume < 0.0 || !fitsIn(*volume, capacity))
            throw InputError(m_job.file(), kVolume.option(),
                             fmt::format("must be from 0 to the capacity of {:.10g} m³.", capacity));
        return *volume < capacity ? *volume / capacity : 1.0;
    }

    AnalysisResult ofOneFill(const Tank& tank) {
        const SloshingLiquid liquid = sloshingLiquidOf(tank.mesh, tank.solid, fractionFor(tank), attitude());
        const CompartmentSloshing compartment = solveSloshing({&liquid, 1}, m_settings).front();
        warnOf({&compartment, 1});

        const Table periods = sloshingRecord(compartment, tank.ship), modes = sloshModesTable(compartment.sloshing);
        if (m_table == "modes") return {.tables = {modes}};
        std::vector<Table> shown{periods};
        if (!modes.rows.empty()) {
            shown.front().notes.push_back(runRecordText(compartment.sloshing.record));
            shown.push_back(modes);
        }
        Json json = jsonOfRow(periods, 0);
        json["modes"] = jsonOf(modes);
        addRunRecord(json, compartment.sloshing.record, m_job.loadSeconds());
        return {.tables = {{"periods", periods}, modes},
                .overview = [shown] { return shown; },
                .json = [text = jsonText(json)] { return text; }};
    }

    AnalysisResult ofCurve(const Tank& tank) {
        SloshCurveRequest request{tank.mesh, tank.solid, attitude(), {tank.ship}};
        if (m_values.has(kFills)) request.fractions = m_values[kFills];
        const auto isFraction = [](double fill) { return fill >= 0.0 && fill <= 1.0 + 1e-9; };
        kFills.require(
            request.fractions.size() <= capacity::kSloshFillings && std::ranges::all_of(request.fractions, isFraction),
            fmt::format("give at most {} fractions, from 0 to 1.", capacity::kSloshFillings));
        if (m_table == "avoid" && !tank.ship.roll && !tank.ship.pitch)
            throw InputError("", "--table avoid", "needs the ship's periods. Give --roll-period or --pitch-period.");
        const SloshCurve curve = solveSloshCurve(request, m_settings, m_job.progress("Solving"));
        warnOf(curve.points);

        const std::vector<Table> both{sloshCurveTable(curve), fillsToAvoidTable(curve)};
        if (m_table == "avoid") return {.tables = {{"avoid", both.back()}}};
        return {.tables = {{"curve", both.front()}, {"avoid", both.back()}},
                .overview = [both] { return std::vector<Table>{both.front()}; },
                .json = [both] { return renderTables(both, Format::Json); }};
    }

    AnalysisJob& m_job;
    const ParameterValues& m_values;
    const SloshSettings m_settings;
    const std::string m_compartment = m_values[kCompartment];
    const std::vector<std::string> m_conditions = m_values[kConditions], m_cases = m_values[kCases];
    std::string m_table = m_values[kTable];
    bool m_hasMissed = false;
};

}  // namespace
}  // namespace slosh

Analysis sloshAnalysis() {
    using namespace slosh;
    return {.key = "slosh",
            .summary = "Find the sloshing periods of a compartment's liquid, and the fillings to avoid",
            .examples = {"tank.stl --fraction 0.4", "ship.floodline --condition arrival",
                         "ship.floodline --compartment FO1 --table curve"},
            .takes = Analysis::Takes::ProjectOrCompartment,
            .parameters = {&kCompartment, &kFraction, &kVolume, &kHeel, &kTrim, &kTable, &kFills, &kConditions, &kCases,
                           &kRoll, &kPitch, &kMargin, &kTolerance, &kMostCells},
            .compute = [](AnalysisJob& job) { return SloshRun(job).result(); }};
}

}  // namespace floodline::analyses
