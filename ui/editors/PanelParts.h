// What the panels are put together from.
#pragma once

#include <QStackedWidget>
#include <functional>
#include <initializer_list>
#include <vector>

#include "ui/editors/Panels.h"
#include "ui/widgets/AdaptiveSplitter.h"

class QBoxLayout;
class QLabel;

namespace floodline {

class EditableModel;
class GridPane;

/// A panel of one table. Its title tells how many rows that has.
class TablePanel : public EditorPanel {
public:
    /// As for a GridPane.
    TablePanel(EditableModel* model, const QString& name, const QString& placeholder, QWidget* parent);

    GridPane& pane() const { return *m_pane; }
    bool reveal(const std::string& pointer) override;

private:
    GridPane* m_pane;
};

/// A column without margins, whose first widget takes the spare room.
QBoxLayout* stackIn(QWidget& panel, std::initializer_list<QWidget*> widgets);
/// A line of running figures at the foot of a panel.
QLabel* makeFooter(const QString& name);
/// One pane at a time, chosen from a list on its bar that tells how many rows each has.
QStackedWidget* oneOf(std::initializer_list<GridPane*> panes);
/// A field on the pane's bar that hides the rows whose id and name lack its text.
void addRowFilter(GridPane& pane);

/// The table's rows are the project's compartments, and its selection is the shared one.
void shareCompartmentSelection(GridPane& pane);
/// The table's rows are the project's conditions, or cases, and its current row is the shared one.
void shareCurrentCondition(GridPane& pane);
void shareCurrentCase(GridPane& pane);
/// The first column holds ids of compartments. Those that the user selects become the shared selection.
void publishListedCompartments(GridPane& pane);

/// A number with its unit, for a footer.
QString figureText(double value, int decimals, const QString& unit);
/// "0.120 m to port", or "0.000 m".
QString transverseText(double y);

struct Block;

/// Gives a table the commands Open (O), Flood (F), Intact (I) and Toggle (Space). `stateCells` names the cells that
/// they write to: those of compartments' states among the selected ones. With none, the keys type as usual.
void addDamageKeys(GridPane& pane, const std::function<std::vector<Block>()>& stateCells);

}  // namespace floodline
