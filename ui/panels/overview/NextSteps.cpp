#include "ui/panels/overview/NextSteps.h"

#include "compute/strength/GirderLoads.h"
#include "model/project/StandIns.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"

namespace floodline {

std::vector<NextStep> nextStepsOf(const Workspace& workspace) {
    const Project& project = workspace.document.project();
    const std::shared_ptr<const JudgedStudy> judged = workspace.verdicts.study();
    const bool hasDamage = std::ranges::any_of(project.cases(), caseHasDamage);
    std::vector<NextStep> steps;
    const auto add = [&](bool lacks, const QString& lack, const QString& remedy, const char* panel) {
        if (lacks) steps.push_back({lack, remedy, panel});
    };
    add(hasErrors(workspace.solves.problems()) || hasErrors(workspace.verdicts.problems()),
        QObject::tr("Errors keep her from being judged."), QObject::tr("Show the Errors"), "problems");
    add(project.compartments.empty(), QObject::tr("She has no compartments or tanks."), QObject::tr("Add Compartments"),
        "rooms");
    add(project.conditions().empty(), QObject::tr("She has no loading condition."), QObject::tr("Add a Condition"),
        "conditions");
    add(!project.conditions().empty() && !hasLightship(project),
        QObject::tr("She has no lightship, so each condition must hold her whole weight."),
        QObject::tr("Give the Lightship"), "lightship");
    for (const Condition& condition : project.conditions())
        if (lacksItsLoad(condition, project))
            steps.push_back(
                {QObject::tr("In '%1' the stand-in weight no longer counts. Enter her load, and then remove that row.")
                     .arg(qString(condition.id.text)),
                 QObject::tr("Give Her Load"), "weights",
                 CaseKey{condition.id, workspace.selection.current().damageCase}});
    if (judged && judged->firstNotAssessed)
        steps.push_back({QObject::tr("Not assessed. %1").arg(judged->whyNotAssessed), QObject::tr("Show the Case"),
                         "criteria",
                         CaseKey{judged->firstNotAssessed->condition, judged->firstNotAssessed->damageCase}});
    add(project.criteria().rules.empty(), QObject::tr("No criteria are chosen, so nothing is judged."),
        QObject::tr("Choose Criteria"), "rules");
    add(judged ? judged->lacksCases || (!hasDamage && !project.compartments.empty()) : false,
        QObject::tr("Damage cases are missing."), QObject::tr("Generate Cases"), "generator");
    add(judged && hasDamage && !project.criteria().rules.empty() && !judged->judgesDamage,
        QObject::tr("None of her criteria applies to the damage cases."), QObject::tr("Choose Criteria"), "rules");
    add(judged && !project.criteria().rules.empty() && !judged->judgesIntact,
        QObject::tr("None of her criteria applies to the intact ship."), QObject::tr("Choose Criteria"), "rules");
    add(project.openings().empty(), QObject::tr("She has no openings, so there is no downflooding angle."),
        QObject::tr("Add Openings"), "openings");
    add(!project.particulars().summerDraft, QObject::tr("Without a summer draft, the load line is not checked."),
        QObject::tr("Give Particulars"), "particulars");
    add(!hasStrengthLimits(project), QObject::tr("Without permissible loads, her strength is not checked."),
        QObject::tr("Give the Limits"), "strengthLimits");
    if (judged) {
        const auto withheld = std::ranges::find_if(judged->outcome.strength,
                                                   [](const ConditionCheck& check) { return !check.withheld.empty(); });
        if (withheld != judged->outcome.strength.end())
            add(true, QObject::tr("Her strength is not assessed: %1").arg(qString(withheld->withheld)),
                QObject::tr("Show Her Strength"), "strength");
    }
    return steps;
}

}  // namespace floodline
