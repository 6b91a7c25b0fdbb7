#include <QAbstractItemModelTester>
#include <QHeaderView>

#include "tests/support/Testing.h"
#include "tests/ui/sheet/Gestures.h"
#include "ui/sheet/ResultModel.h"

using namespace floodline;
using namespace floodline::testing;

class ResultModelTest : public QObject {
    Q_OBJECT

    static Table heels() {
        return {.columns = {{"case", "Case"}, {"heel_deg", "Heel", "°", 1, SignWords::Heel}},
                .rows = {{"hold10", -3.123456}, {"=1+1", Cell()}, {"Hold2", 2.0}, {"total", -9.0}},
                .totalRows = 1};
    }

    static QString firstColumn(const ResultModel& model) {
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row) cells << model.index(row, 0).data().toString();
        return cells.join(' ');
    }

private slots:
    void aNumberStandsApartFromItsSide() {
        ResultModel model;
        model.setTable(heels());
        const auto partsOf = [&model](int row) {
            const QModelIndex cell = model.index(row, 1);
            return QStringList{cell.data(GridModel::kNumberRole).toString(),
                               cell.data(GridModel::kSideRole).toString()};
        };
        QCOMPARE(partsOf(0), (QStringList{"3.1", "port"}));
        QCOMPARE(partsOf(1), (QStringList{"–", ""}));
        QCOMPARE(partsOf(2), (QStringList{"2.0", "stbd"}));
    }

    void sorts_data() {
        QTest::addColumn<int>("column");
        QTest::addColumn<Qt::SortOrder>("order");
        QTest::addColumn<QString>("expected");
        QTest::newRow("own order") << -1 << Qt::AscendingOrder << "hold10 =1+1 Hold2 total";
        QTest::newRow("numbers within names") << 0 << Qt::AscendingOrder << "=1+1 Hold2 hold10 total";
        QTest::newRow("up, missing last") << 1 << Qt::AscendingOrder << "hold10 Hold2 =1+1 total";
        QTest::newRow("down, missing last") << 1 << Qt::DescendingOrder << "Hold2 hold10 =1+1 total";
    }
    void sorts() {
        QFETCH(int, column);
        QFETCH(Qt::SortOrder, order);
        QFETCH(QString, expected);
        ResultModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable(heels());
        model.sort(column, order);
        QCOMPARE(firstColumn(model), expected);
        QCOMPARE(std::get<std::string>(model.exported().rows[0][0]), expected.section(' ', 0, 0).toStdString());
    }

    void selectionStaysOnItsRow() {
        ResultModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable(heels());
        GridView view(&model);
        QVERIFY(showAndFocus(view));
        view.selectRow(2);
        const QHeaderView* header = view.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionPosition(1) + 20, 8});
        QCOMPARE(view.selectedRows(), std::vector{1});
        model.setFilter([](std::size_t row) { return row == 2; });
        QCOMPARE(firstColumn(model), "Hold2 total");
        QCOMPARE(view.selectedRows(), std::vector{0});
        QVERIFY(!model.rowOf(0));
        model.setFilter({});
        model.setTable(heels());
        QCOMPARE(model.sourceRow(view.selectedRows().at(0)), 2U);
    }

    void takesTablesOfAnyShape() {
        ResultModel model;
        const QAbstractItemModelTester tester(&model);
        model.sort(1, Qt::AscendingOrder);
        const Table record{.columns = {{"mass_t", "Mass", "t", 1}}, .rows = {{12.34}}, .isRecord = true};
        const Table narrow{.columns = {{"a", "A"}}, .rows = {{1.0}, {2.0}}};
        for (const Table& table : {heels(), record, narrow, Table(), heels(), narrow, record}) model.setTable(table);
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.index(0, 0).data().toString(), "Mass");
        QCOMPARE(model.index(0, 1).data().toString(), "12.3");
        QCOMPARE(model.index(0, 2).data().toString(), "t");

        model.setTable(
            Table{.columns = {{"trim_m", "Trim", "m", 2, SignWords::Trim}}, .rows = {{-0.42}}, .isRecord = true});
        QCOMPARE(model.index(0, 1).data().toString(), "0.42");
        QCOMPARE(model.index(0, 2).data().toString(), "m by the stern");
    }

    void showsWordsButCopiesSignsAndDigits() {
        ResultModel model;
        model.setTable(heels());
        GridView view(&model);
        QVERIFY(showAndFocus(view));
        QCOMPARE(textIn(view, 0, "Heel"), "3.1 to port");
        selectCells(view, 0, 0, 1, 1);
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "Case\tHeel (°)\nhold10\t-3.123456\n'=1+1\t\n");
    }
};

FLOODLINE_TEST(ResultModelTest)
#include "ResultModelTest.moc"
