#include "model/project/Liquids.h"
#include "model/project/ProjectFile.h"
#include "model/project/References.h"
#include "model/project/Validate.h"
#include "tests/support/Testing.h"

using namespace floodline;

class LiquidsTest : public QObject {
    Q_OBJECT

    /// `contents` are the keys that say what tank A holds in the condition.
    static Project withContents(const std::string& contents) {
        return parseProject(R"({"format": "floodline", "version": 1,
            "hull": {"barge": {"length": 20, "breadth": 5, "depth": 2}},
            "compartments": [{"id": "A", "shape": {"box": {"y": [1, null]}}}, {"id": "B", "shape": {"mirror_of": "A"}}],
            "conditions": [{"id": "deep", "fills": [{"compartment": "A", "fraction": 0.5, )" +
                                contents + R"(}]}],
            "cases": [{"id": "swap", "fills": [{"compartment": "A", "fraction": 1, "liquid": "Brine"}]}],
            "liquids": [{"name": "Diesel", "density": 0.86, "colour": "#102030"}, {"name": "Brine", "density": 1.2}]})",
                            "ship.floodline")
            .project;
    }
    static const Fill& loadOf(const Project& project) { return project.conditions()[0].fills[0]; }

private slots:
    void aTankLoadFollowsItsLiquid() {
        Project project = withContents(R"("liquid": "Diesel")");
        QCOMPARE(loadOf(project).density, 0.86);
        project.liquids()[0].density = 0.84;
        project.liquids()[1].density = 1.1;
        const auto followed = withReferencesFollowed(std::make_shared<const Project>(project));
        QCOMPARE(loadOf(*followed).density, 0.84);
        QCOMPARE(followed->cases()[0].fills[0].density, 1.1);
        QVERIFY(parseProject(projectText(project, {}), "ship.floodline").project == *followed);
    }

    void aDensityAloneIsNeverNamed() {
        const Project project = withContents(R"("density": 0.86)");
        QVERIFY(loadOf(project).liquid.empty());
        QVERIFY(liquidColour(project, "") != liquidColour(project, "Diesel"));
        QCOMPARE(liquidColour(project, "Diesel"), 0x102030U);
    }

    void bothMustAgree() {
        QCOMPARE(loadOf(withContents(R"("liquid": "Diesel", "density": 0.86)")).liquid, "Diesel");
        QVERIFY_THROWS_EXCEPTION(InputError, withContents(R"("liquid": "Diesel", "density": 0.9)"));
    }

    void anUnknownLiquidIsAnErrorAndIsKept() {
        for (const char* contents : {R"("liquid": "Deisel")", R"("liquid": "Deisel", "density": 0.9)"}) {
            const Project project = withContents(contents);
            const Problems problems = validate(project);
            QVERIFY(hasErrors(problems));
            QCOMPARE(problems[0].place, "condition 'deep', tank load of 'A', liquid");
            QVERIFY(problems[0].message.ends_with("Did you mean 'Diesel'?"));
            QVERIFY(parseProject(projectText(project, {}), "ship.floodline").project == project);
        }
    }

    void renamingAndRemovingLoseNothing() {
        Project project = withContents(R"("liquid": "Diesel")");
        QVERIFY(!renameLiquid(project, "Diesel", "brine"));
        QVERIFY(renameLiquid(project, "Diesel", "MGO"));
        QCOMPARE(loadOf(project).liquid, "MGO");
        removeLiquid(project, "MGO");
        removeLiquid(project, "Brine");
        QVERIFY((loadOf(project) == Fill{{"A"}, 0.86, {Measure::Fraction, 0.5}}));
        QCOMPARE(project.cases()[0].fills[0].density, 1.2);
        QVERIFY(projectText(project, {}).find(R"("version": 1)") != std::string::npos);
    }

    void aCaseReplacesTheCondition() {
        const Project project = withContents(R"("liquid": "Diesel")");
        QCOMPARE(fillOf(project, {"deep"}, {"swap"}, {"A"})->liquid, "Brine");
        QCOMPARE(fillOf(project, {"deep"}, {"intact"}, {"A"})->liquid, "Diesel");
        QVERIFY(fillOf(project, {"deep"}, {"swap"}, {"B"}) == nullptr);
        QCOMPARE(usualFill(project, {"B"}).value_or(Fill()).liquid, "Diesel");
    }
};

FLOODLINE_TEST(LiquidsTest)

#include "LiquidsTest.moc"
