#include <algorithm>

#include "compute/analyses/Analysis.h"
#include "compute/analyses/RunRecord.h"
#include "compute/criteria/RuleSet.h"
#include "compute/limitkg/LimitCurve.h"

namespace floodline::analyses {
namespace limitkg {
namespace {

const ListParameter kCriteria({"criteria", "NAME", "A rule set, NAME:SHIP_TYPE or a rule file", "the project's"});
const SeriesParameter kDrafts({"drafts", "FROM:TO:STEP", "Metres amidships, or a list with commas",
                               "the project's, or ten", "m"});
const SeriesParameter kTrims({"trims", "FROM:TO:STEP", "Metres by the bow, or a list with commas",
                              "the project's, or even keel", "m"});
const ListParameter kCases({"case", "ID", "Only this damage case"});
const FlagParameter kGenerate({"generate", "", "Add the cases that the rule sets' extents of damage give"});
const FlagParameter kGeneratedOnly({"generated-only", "", "Use those in place of the project's cases with damage"});
const FlagParameter kExhaustive({"exhaustive", "",
                                 "Take no shortcut: try every combination of fillings, each at many KG"});
const TextParameter kFillings({"fillings", "PERCENT,…",
                               "Of the tanks that a case breaches, or 'conditions' for as in your conditions",
                               "any possible"});
const TextParameter kTable({"table", "NAME", "The table for CSV", "results", "", {"results", "conditions"}});

LimitRequest requestOf(const ParameterValues& values) {
    LimitRequest request{.exhaustive = values[kExhaustive]};
    request.drafts = values[kDrafts];
    request.trims = values[kTrims];
    if (values[kFillings] == "conditions")
        request.tanks = LimitTanks::AsInConditions;
    else if (values.has(kFillings))
        request.fillings = parseSeries(values[kFillings], kFillings.option());
    for (double& filling : request.fillings) filling /= 100.0;
    for (const std::string& id : values[kCases]) request.cases.push_back({id});
    if (values[kGenerate]) request.source = LimitCases::Both;
    if (values[kGeneratedOnly]) request.source = LimitCases::Generated;
    return request;
}

std::vector<Table> overviewOf(const LimitCurve& curve) {
    std::vector<Table> tables{shortLimitTable(curve)};
    if (!curve.conditions.empty()) tables.push_back(limitConditionTable(curve));
    tables.back().notes.push_back(runRecordText(curve.record));
    return tables;
}

std::string jsonOfCurve(const LimitCurve& curve, double loadSeconds) {
    Json json;
    addRunRecord(json, curve.record, loadSeconds);
    json["verdict"] = ruleVerdictName(curve.verdict());
    json["assessments"] = curve.assessments;
    json["step_m"] = curve.step;
    json["results"] = jsonOf(limitTable(curve));
    json["conditions"] = jsonOf(limitConditionTable(curve));
    json["notes"] = curve.notes;
    json["warnings"] = messagesOf(curve.warnings);
    return jsonText(json);
}

AnalysisResult compute(AnalysisJob& job) {
    LimitRequest request = requestOf(job.values);
    const std::vector<std::string> criteria = job.values[kCriteria];
    const std::shared_ptr<const Ship> ship = job.ship(criteria);
    if (!criteria.empty()) request.rules = loadRuleSets(*ship->project, criteria);

    const auto curve =
        std::make_shared<const LimitCurve>(findLimitCurve(*ship, request, job.solver, job.progress("Searching")));
    job.tell(curve->record.notes);
    // The overview holds the warnings and the notes, and JSON the notes.
    if (job.options.format != Format::Table) job.tell(curve->warnings);
    if (job.options.format != Format::Table && job.options.format != Format::Json)
        for (const std::string& note : curve->notes) job.tell({{Severity::Note, "", "", note}});

    return {.tables = {{"results", limitTable(*curve)}, {"conditions", limitConditionTable(*curve)}},
            .overview = [ship, curve] { return overviewOf(*curve); },
            .json = [ship, curve, seconds = job.loadSeconds()] { return jsonOfCurve(*curve, seconds); },
            .verdict = curve->verdict(),
            .hasConverged = std::ranges::count(curve->points, LimitStatus::NotConverged, &LimitPoint::status) == 0,
            .answer = curve};
}

}  // namespace
}  // namespace limitkg

Analysis limitKgAnalysis() {
    using namespace limitkg;
    return {.key = "limit-kg",
            .summary = "Find the highest KG and the least GM that meet the criteria, over draft and trim",
            .examples = {"ship.floodline", "ship.floodline --criteria is-code --criteria marpol --generate",
                         "tanker.floodline --fillings conditions",
                         "ship.floodline --drafts 4:6:0.25 --trims=-1,0,0.5 --format csv"},
            .judges = true,
            .parameters = {&kCriteria, &kDrafts, &kTrims, &kCases, &kGenerate, &kGeneratedOnly, &kExhaustive,
                           &kFillings, &kTable},
            .compute = compute};
}

}  // namespace floodline::analyses
