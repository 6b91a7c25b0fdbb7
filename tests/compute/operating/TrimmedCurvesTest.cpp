#include "compute/analyses/Analysis.h"
#include "tests/support/Barges.h"

using namespace floodline;
using namespace floodline::testing;

/// The box of 100 × 20 m, with drafts of 6 m aft and 4 m forward.
class TrimmedCurvesTest : public QObject {
    Q_OBJECT

    static Table tableFor(const std::vector<std::pair<std::string, std::string>>& typed) {
        const Analysis& analysis = analysisNamed("hydrostatics");
        Solver solver({.device = {DeviceChoice::Kind::Cpu}, .threads = 1});
        return analysis.run(largeBarge(), analysis.values(typed), solver).tables.at(0).make();
    }

private slots:
    void endDraftsGiveTheTrapezoid() {
        const Table table = tableFor({{"draft-aft", "6"}, {"draft-forward", "4"}});
        COMPARE_NEAR(numberAt(table, "displacement_t"), 10250.0, 1e-6);
        COMPARE_NEAR(numberAt(table, "lcb_m"), 100.0 * (6.0 + 2.0 * 4.0) / 30.0, 1e-9);
        QCOMPARE(numberAt(table, "trim_m"), -2.0);
        QVERIFY_THROWS_EXCEPTION(InputError, tableFor({{"draft-aft", "6"}}));
    }

    /// Wall-sided, with the sea at the slopes a along her and b across: B moves by a·L²/12T and b·B²/12T, and rises by
    /// half of each times its slope.
    void aTrimRaisesTheCentreOfBuoyancy() {
        const double heel = radians(15.0), along = 0.02 / std::cos(heel), across = std::tan(heel);
        const double kb = 2.5 + 0.5 * (along * along * 1e4 + across * across * 400.0) / 60.0;
        const double kn = across * 400.0 / 60.0 * std::cos(heel) + kb * std::sin(heel);
        std::vector<std::pair<std::string, std::string>> typed{
            {"table", "cross_curves"}, {"drafts", "5"}, {"trims", "-2"}, {"heels", "15"}, {"trimming", "fixed"}};
        COMPARE_NEAR(numberAt(tableFor(typed), "kn_15_m"), kn, 1e-7);
        COMPARE_NEAR(numberAt(tableFor(typed), "draft_m"), 5.0, 1e-7);
        typed.emplace_back("kg", "7");
        COMPARE_NEAR(numberAt(tableFor(typed), "gz_15_m"), kn - 7.0 * std::sin(heel), 1e-7);
    }

    /// B keeps its x but for the 1 % that BG is of BML, so the slope along her stays; the trim adds 8.6 mm to KN.
    void atFreeTrimSheKeepsHerLcb() {
        const double heel = radians(15.0), across = std::tan(heel);
        const double kb = 2.5 + 0.5 * (0.02 * 0.02 * 1e4 + across * across * 400.0) / 60.0;
        const Table table = tableFor({{"table", "cross_curves"}, {"drafts", "5"}, {"trims", "-2"}, {"heels", "15"}});
        COMPARE_NEAR(numberAt(table, "kn_15_m"), across * 400.0 / 60.0 * std::cos(heel) + kb * std::sin(heel), 2e-4);
    }
};

FLOODLINE_TEST(TrimmedCurvesTest)
#include "TrimmedCurvesTest.moc"
