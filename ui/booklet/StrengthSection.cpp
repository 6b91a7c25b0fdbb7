#include "compute/strength/StrengthTables.h"
#include "ui/booklet/SectionParts.h"
#include "ui/paint/Strings.h"
#include "ui/paint/charts/StrengthSheet.h"

namespace floodline {
namespace {

void addGirderPage(Blocks& blocks, const SectionInputs& inputs, const ConditionCheck& check) {
    constexpr double kShareOfPage = 0.5;
    constexpr std::array kPlots{StrengthPlot::Loads, StrengthPlot::Shear, StrengthPlot::Moment};
    const RowKey row{check.condition, caseOfCheck(*inputs.ship.project, check)};
    const auto result = std::ranges::find_if(inputs.study.results, [&row](const CaseResult& each) {
        return each.condition == row.condition && each.damageCase == row.damageCase;
    });
    if (result == inputs.study.results.end()) return;
    const std::vector<StrengthResult> stages = strengthByStage(inputs.ship, *result);
    const StrengthResult& strength = governingOf(stages);
    if (strength.curve.empty()) return;

    QString title = qString(result->condition.text + ", " + result->damageCase.text);
    if (!strength.stage.empty()) title = ReportText::tr("%1, stage: %2").arg(title, qString(strength.stage));
    const auto sheet = std::make_shared<const StrengthSheet>(
        strengthSheet(inputs.draughtsman, inputs.ship, *result, strength, kPlots));
    blocks.emplace_back(NewPage{});
    blocks.emplace_back(Heading{title});
    blocks.emplace_back(Paragraph{qString(strengthText(strength)), strength.verdict > StrengthVerdict::Pass
                                                                       ? Paragraph::Kind::Warning
                                                                       : Paragraph::Kind::Body});
    blocks.emplace_back(Picture{[](QSizeF page, const Ink&) { return kShareOfPage * page.height(); },
                                [sheet](QPainter& painter, const QRectF& rect, const Ink& ink) {
                                    paintStrengthSheet(painter, *sheet, rect, ink);
                                }});
    blocks.emplace_back(TableBlock{withoutEmptyColumns(strengthSectionsTable(inputs.ship, strength))});
}

}  // namespace

/// Each condition has a page for its worst undamaged case, and one for its worst damage.
Blocks strengthSection(const SectionInputs& inputs) {
    if (inputs.outcome.strength.empty()) return {};
    Blocks blocks{NewPage{}, TableBlock{withoutEmptyColumns(strengthChecksForPeople(inputs.outcome.strength))}};
    for (const ConditionCheck& check : inputs.outcome.strength) {
        inputs.progress.throwIfCancelled();
        addGirderPage(blocks, inputs, check);
    }
    return blocks;
}

}  // namespace floodline
