#include <QAbstractItemModelTester>
#include <QUndoStack>
#include <random>

#include "model/project/ProjectFile.h"
#include "tests/support/Testing.h"
#include "tests/ui/editors/Desk.h"
#include "ui/editors/Models.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/EditableModel.h"

using namespace floodline;
using namespace floodline::testing;

namespace {

/// The barge with something in every list.
Project crowdedBarge() {
    Project project = editedBarge();
    project.hull.appendages = {{"skeg", Piece{{0.0, 4.0}, {-0.25, 0.25}, {-1.0, 0.0}}}};
    project.frames.spacings.push_back({150, 0.625});
    project.conditions()[0].weights = {{"=1+1", 12.125, {1.0 / 3.0, -2, 3}}};
    Case& holed = project.cases()[1];
    holed.damage.push_back({{"tank"}, DamageState::OnTop, {Measure::Mass, 12.5}});
    holed.damage.push_back({{"image"}, DamageState::Flooded, {Measure::Sounding, 1.125}});
    holed.breaches = {{{"peak"}, {98, 0, 1}, 0.5, 0.6, 1.25}};
    holed.weights = {{"ice", 20, {50, 0, 10}}};
    holed.shifts = {{"cargo", 100, {0, -2, 0}}};
    project.liquids() = {{"=Oil", 0.85, "#102030"}, {"Brine", 1.2, "#2F6FDB"}};
    holed.fills = {{{"tank"}, 0.85, {Measure::Ullage, 1.5}, MomentKind::Actual, "=Oil"}};
    const CompartmentId hold{"hold"}, tank{"tank"}, image{"image"};
    project.openings() = {{.id = {"vent"},
                           .from = Outside::Air,
                           .to = hold,
                           .position = {50, -8, 11},
                           .kind = Tightness::Weathertight,
                           .area = 0.125,
                           .name = "=vent",
                           .type = OpeningType::Vent,
                           .role = OpeningRole::EscapeHatch},
                          {.id = {"door"},
                           .from = hold,
                           .to = tank,
                           .width = 0.8,
                           .height = 2.0,
                           .normal = Vec3{0.6, -0.8, 0},
                           .type = OpeningType::Door,
                           .door = Door{DoorClass::AHinged, false, 0.5, 2.25, 0.025}},
                          {.id = {"duct"},
                           .from = tank,
                           .to = image,
                           .area = 1.0,
                           .dischargeCoefficient = 0.7,
                           .type = OpeningType::Duct,
                           .crossFlooding = true,
                           .outlet = Vec3{15, -1, 0},
                           .conduit = Conduit{0.0, 1.5, {3.2, 1.125}, 2}}};
    project.particulars().deckEdge = {{0, 10, 10}, {100, 10, 10.5}};
    project.particulars().marginLine = {{0, 10, 9.924}, {100, 10, 9.924}};
    project.particulars().windage = {{"house", 5, 20, 10, 18}};
    project.conditions()[0].windage = {{"boxes", 30, 80, 10, 15.125}};
    project.conditions()[0].rollPeriod = 11.5;
    return project;
}

/// A view of every model, each watched by a model tester.
struct EveryTable {
    Workspace workspace;
    std::vector<std::unique_ptr<GridView>> views;

    EveryTable() {
        Workspace& w = workspace;
        for (EditableModel* model : {makeAppendagesModel(w),
                                     makeFramesModel(w),
                                     makeBulkheadsModel(w),
                                     makeCompartmentsModel(w),
                                     makePiecesModel(w),
                                     makeConditionsModel(w),
                                     makeLiquidsModel(w),
                                     makeWeightsModel(w, ListOwner::Ship),
                                     makeWeightsModel(w, ListOwner::Condition),
                                     makeWeightsModel(w, ListOwner::Case),
                                     makeBulkModel(w),
                                     makeExposedDecksModel(w),
                                     makeFillsModel(w, ListOwner::Condition),
                                     makeFillsModel(w, ListOwner::Case),
                                     makeCaseMatrixModel(w),
                                     makeCompartmentStatesModel(w),
                                     makeSeaWaterModel(w),
                                     makeShiftsModel(w),
                                     makeBreachesModel(w),
                                     makeOpeningsModel(w),
                                     makeSideLineModel(w, SideLine::DeckEdge),
                                     makeSideLineModel(w, SideLine::MarginLine),
                                     makeWindageModel(w, ListOwner::Ship),
                                     makeWindageModel(w, ListOwner::Condition)}) {
            model->setParent(views.emplace_back(std::make_unique<GridView>(model)).get());
            new QAbstractItemModelTester(model, model);
        }
        workspace.document.reset(crowdedBarge());
        workspace.selection.setCurrent({{"light"}, {"holed"}});
        workspace.selection.setCompartments({{"tank"}});
    }

    const Project& project() const { return workspace.document.project(); }
    std::string fileText() const { return projectText(project(), "/"); }
    bool settle() const {
        return QTest::qWaitFor([this] { return !workspace.solves.isBusy() && !workspace.verdicts.isShownDue(); },
                               30'000);
    }
};

EditableModel& modelOf(const GridView& view) {
    return *static_cast<EditableModel*>(view.model());
}

void editAtRandom(EveryTable& tables, std::mt19937& random) {
    static const QStringList kTexts{"",         "0",        "0,5",        "1.25",   "7",    "-3",  "#42+0.3",
                                    "Tank top", "hold",     "peak",       "open",   "40%",  "yes", "Deck",
                                    "<b>x",     "=1+1",     "5 t on top", "1e999",  "Void", "船",  "sea",
                                    "intact",   "Hold aft", "tank",       "flooded"};
    const auto below = [&random](qsizetype count) {
        return static_cast<int>(random() % std::max<qsizetype>(count, 1));
    };
    GridView& view = *tables.views[below(std::ssize(tables.views))];
    EditableModel& model = modelOf(view);
    const int row = below(model.rowCount()), column = below(model.columnCount());
    if (model.rowCount() > 0)
        selectCells(view, row, column, std::min(row + below(2), model.rowCount() - 1),
                    std::min(column + below(3), model.columnCount() - 1));
    const std::function<void()> gestures[] = {
        [&] { view.addRow(); },
        [&] { view.duplicateRows(); },
        [&] { view.removeRows(); },
        [&] { view.clearCells(); },
        [&] { view.fillDown(); },
        [&] { view.copy(); },
        [&] { view.paste(); },
        [&] { tables.workspace.document.undoStack()->undo(); },
        [&] {
            const Project& project = tables.project();
            if (project.compartments.empty()) return;
            tables.workspace.selection.setCompartments(
                {project.compartments[below(std::ssize(project.compartments))].id});
        }};
    if (const auto choice = below(2 * std::ssize(gestures)); choice < std::ssize(gestures))
        gestures[choice]();
    else
        model.setData(model.index(row, column), kTexts[below(kTexts.size())]);
}

}  // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void undoRestoresTheFile_data() {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1U, 2U, 3U}) QTest::addRow("seed %u", seed) << seed;
    }
    void undoRestoresTheFile() {
        QFETCH(unsigned, seed);
        EveryTable tables;
        QVERIFY(tables.settle());
        QUndoStack& history = *tables.workspace.document.undoStack();
        const std::string before = tables.fileText();
        std::mt19937 random(seed);
        for (int step = 0; step < 200; ++step) {
            editAtRandom(tables, random);
            for (const auto& view : tables.views)
                QCOMPARE(modelOf(*view).rowCount(), modelOf(*view).count(tables.project()));
        }
        QVERIFY(history.index() > 20);

        const Scratch scratch;
        writeProject(tables.project(), scratch.path("edited.floodline"));
        const std::string after = tables.fileText();
        QVERIFY(projectText(readProject(scratch.path("edited.floodline")).project, "/") == after);

        const int steps = history.index();
        history.setIndex(0);
        QVERIFY(tables.fileText() == before);
        history.setIndex(steps);
        QVERIFY(tables.fileText() == after);
    }

    void pastingATableOverItselfChangesNothing() {
        EveryTable tables;
        QVERIFY(tables.settle());
        for (const auto& view : tables.views) {
            QVERIFY2(view->model()->rowCount() > 0, qPrintable(modelOf(*view).title()));
            for (const bool withHeaders : {false, true}) {
                view->selectAll();
                withHeaders ? view->copyWithHeaders() : view->copy();
                view->paste();
                QCOMPARE(view->notice(), "");
                QVERIFY2(tables.project() == crowdedBarge(), qPrintable(modelOf(*view).title()));
            }
        }
    }

    void removedRowsComeBack_data() {
        QTest::addColumn<bool>("byFile");
        QTest::newRow("from the clipboard") << false;
        QTest::newRow("from an exported file") << true;
    }
    void removedRowsComeBack() {
        QFETCH(bool, byFile);
        EveryTable tables;
        const Scratch scratch;
        for (const auto& view : tables.views) {
            const EditableModel& model = modelOf(*view);
            if (!model.canChangeRows() || model.title() == "Pieces") continue;  // a compartment cannot be without
            tables.workspace.selection.setCurrent({{"light"}, {"holed"}});
            QVERIFY(tables.settle());
            view->selectAll();
            view->copy();
            const QString copied = QApplication::clipboard()->text();
            const auto file =
                scratch.write("table.csv", csvText(model.exported(), CsvDialect::SemicolonAndDecimalComma));
            view->removeRows();
            QCOMPARE(model.rowCount(), 0);
            QVERIFY(tables.settle());
            byFile ? view->importFile(qPath(file)) : view->paste();
            const QString said = finishImport(*view) + view->notice();
            QVERIFY2(model.rowCount() > 0, qPrintable(model.title() + ": " + said));
            QVERIFY(tables.settle());
            view->selectAll();
            view->copy();
            QCOMPARE(QApplication::clipboard()->text(), copied);
            tables.workspace.document.undoStack()->setIndex(0);
        }
    }
};

FLOODLINE_TEST(ModelsTest)
#include "ModelsTest.moc"
