#include "ui/paint/VerdictWords.h"

#include <QCoreApplication>
#include <QStringList>
#include <algorithm>

#include <cmath>
#include "compute/stability/Study.h"
#include "ui/paint/Ink.h"
#include "ui/paint/Strings.h"

namespace floodline {
namespace {

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)
};

int decimalsIn(const std::string& unit) {
    return unit == "°" ? 1 : unit == "m·rad" ? 4 : 3;
}

QString withUnit(double value, int decimals, const std::string& unit) {
    return fixedText(value, decimals) + (unit.empty() || unit == "°" ? qString(unit) : QChar::Nbsp + qString(unit));
}

/// A margin too small for its digits keeps its sign.
QString marginWords(double relativeMargin) {
    const double percent = 100 * std::abs(relativeMargin);
    const QString size =
        percent > 0 && percent < 0.05 ? VerdictText::tr("under 0.1") : fixedText(percent, percent < 10 ? 1 : 0);
    return (relativeMargin < 0 ? VerdictText::tr("Misses by %1 %") : VerdictText::tr("Least margin %1 %")).arg(size);
}

}  // namespace

QString VerdictTally::text() const {
    QStringList parts;
    for (const auto& [verdict, words] : {std::pair(RuleVerdict::Fail, VerdictText::tr("%1 failed")),
                                         std::pair(RuleVerdict::NotAssessed, VerdictText::tr("%1 not assessed")),
                                         std::pair(RuleVerdict::Pass, VerdictText::tr("%1 passed")),
                                         std::pair(RuleVerdict::NotApplicable, VerdictText::tr("%1 under no rule"))}) {
        if (of(verdict) > 0) parts << words.arg(of(verdict));
    }
    return parts.join(QStringLiteral(", "));
}

std::string summaryVerdictNote() {
    return VerdictText::tr(
               "The figures are those of the ship as the governing rule set judged her, at her final stage. An earlier "
               "stage, or the other side, may govern the verdict.")
        .toStdString();
}

QString verdictHeadline(const CaseVerdicts& verdicts, bool isOfInstant) {
    const Assessment* governing = verdicts.governing();
    if (!governing || governing->verdict == RuleVerdict::NotApplicable)
        return VerdictText::tr("None of the criteria applies to this case");
    const auto alike = std::ranges::count(verdicts.assessments, governing->verdict, &Assessment::verdict);
    const QString rules = alike == 1 ? qString(governing->rules->title) : VerdictText::tr("%1 rule sets").arg(alike);
    const QString what = isOfInstant ? VerdictText::tr("This instant alone") : VerdictText::tr("This case");
    if (governing->verdict == RuleVerdict::Pass) return VerdictText::tr("%1 passes %2").arg(what, rules);
    if (governing->verdict == RuleVerdict::Fail) return VerdictText::tr("%1 fails %2").arg(what, rules);
    return VerdictText::tr("Not assessed: %1").arg(rules);
}

QString gmWords(const CaseResult& result, int decimals) {
    constexpr double kNoticeable = 0.02;  // m
    if (!result.pose) return {};
    const auto metres = [decimals](double gm) { return QString::number(gm, 'f', decimals) + QChar::Nbsp + 'm'; };
    const double atRest = result.pose->balance.slope,
                 upright = result.floating.upright ? result.floating.upright->slope : atRest;
    if (std::abs(atRest - upright) < kNoticeable) return VerdictText::tr("GM\u00A0%1").arg(metres(atRest));
    return VerdictText::tr("GM\u00A0%1 upright, %2 as she lies").arg(metres(upright), metres(atRest));
}

QString verdictDetails(const Project& project, const CaseVerdicts& verdicts) {
    const Assessment* governing = verdicts.governing();
    if (!governing) return {};
    if (governing->verdict == RuleVerdict::NotAssessed) {
        const auto line = std::ranges::find(governing->lines, RuleVerdict::NotAssessed, &CriterionLine::verdict);
        return line == governing->lines.end() ? QString() : criterionWords(*governing->rules, *line);
    }
    if (!governing->governing) return {};
    const CriterionLine& line = governing->lines[*governing->governing];
    QStringList parts{criterionWords(*governing->rules, line)};
    if (line.attained && line.required.value_or(0.0) != 0.0 && line.relativeMargin > kLostMargin)
        parts.prepend(marginWords(*line.relativeMargin));
    if (governing->axis != Azimuth::Centreline ||
        (line.margin && line.side != governing->stages[line.stage].floating.side))
        parts << VerdictText::tr("heeled to %1")
                     .arg(qString(directionName(governing->axis, line.side)).replace('_', ' '));
    if (governing->stages.size() > 1) parts << stageWords(governing->stages[line.stage]);
    if (const std::optional<std::size_t> opening = governing->criticalOpening())
        parts << VerdictText::tr("critical opening %1").arg(qString(openingIdAt(project, *opening)));
    const auto isUnconfirmed = [](const Assessment& assessment) { return assessment.restsOnUnconfirmed(); };
    if (std::ranges::any_of(verdicts.assessments, isUnconfirmed))
        parts << VerdictText::tr("rests on unconfirmed values");
    return parts.join(QStringLiteral(" · "));
}

QString criterionWords(const RuleSet& rules, const CriterionLine& line) {
    const RuleCriterion& criterion = rules.criteria[line.criterion];
    const QString title = qString(criterion.title);
    if (!line.attained || !line.required || line.verdict == RuleVerdict::NotAssessed ||
        line.relativeMargin == kLostMargin)
        return line.remark.empty() ? title : title + ": " + qString(line.remark);
    return title + ": " + comparisonWords(criterion, line);
}

QString comparisonWords(const RuleCriterion& criterion, const CriterionLine& line) {
    // Two values that differ must not read the same.
    int decimals = decimalsIn(criterion.unit);
    const int most = decimals + 2;
    while (decimals < most && line.attained != line.required &&
           fixedText(*line.attained, decimals) == fixedText(*line.required, decimals))
        ++decimals;
    const QChar sign = line.attained == line.required ? u'=' : line.attained > line.required ? u'>' : u'<';
    return withUnit(*line.attained, decimals, criterion.unit == "°" ? criterion.unit : "") + QChar::Nbsp + sign +
           QChar::Nbsp + withUnit(*line.required, decimals, criterion.unit);
}

QString stageWords(const AssessedStage& stage) {
    if (stage.kind == StageKind::Final) return VerdictText::tr("final stage");
    return stage.kind == StageKind::Intermediate ? VerdictText::tr("stage %1").arg(qString(stage.name))
                                                 : qString(stage.name);
}

std::optional<std::pair<Cell, Column>> verdictCellForPeople(const Table& table, std::size_t row, std::size_t column) {
    const Column& format = table.columns[column];
    const Cell& cell = table.rows[row][column];
    const std::string& key = format.key;
    if (const auto* text = std::get_if<std::string>(&cell)) {
        if (key == "unconfirmed" && *text == "no") return std::pair(Cell(""), format);
        if (key != "verdict" && key != "side" && (key != "kind" || table.key != "openings")) return std::nullopt;
        return std::pair(Cell(qString(*text).replace('_', ' ').toStdString()), format);
    }
    if (key != "required" && !key.starts_with("attained") && key != "margin" && key != "value") return std::nullopt;
    const std::optional<std::size_t> units = findColumn(table, "unit");
    const Cell unit = units ? table.rows[row][*units] : Cell();
    const auto withDecimals = [&](int decimals) { return std::pair(cell, Column{.decimals = decimals}); };
    if (unit == Cell("°") || unit == Cell("s")) return withDecimals(2);
    const auto* number = std::get_if<double>(&cell);
    if (number && std::abs(*number) >= 100) return withDecimals(1);
    if (number && key == "value" && unit == Cell() && *number == std::round(*number)) return withDecimals(0);
    return unit == Cell("m") && key != "value" ? std::optional(withDecimals(3)) : std::nullopt;
}

QString clearanceName(const Project& project, const Clearance& clearance) {
    if (clearance.opening) return qString(openingIdAt(project, *clearance.opening));
    return clearance.kind == Clearance::Kind::DeckEdge ? VerdictText::tr("Deck edge") : VerdictText::tr("Margin line");
}

}  // namespace floodline
