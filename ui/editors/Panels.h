// The panels in which the user defines her ship. The caller owns each, and the workspace must outlive it.
#pragma once

#include <QWidget>
#include <string>

namespace floodline {

struct Workspace;

/// A panel that edits one part of the project. Its window title names it.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Goes to the cell or field that a Problem's pointer names. False if that is not in this panel.
    virtual bool reveal(const std::string& pointer) = 0;
};

/// Name, water density, perpendiculars, hull, shell and appendages.
EditorPanel* makeShipPanel(Workspace& workspace, QWidget* parent = nullptr);
EditorPanel* makeFramesPanel(Workspace& workspace, QWidget* parent = nullptr);
/// The named bulkheads and decks.
EditorPanel* makeBulkheadsPanel(Workspace& workspace, QWidget* parent = nullptr);
/// Compartments and their pieces. Wide.
EditorPanel* makeCompartmentsPanel(Workspace& workspace, QWidget* parent = nullptr);
/// The list of loading conditions, which chooses the current one. Narrow.
EditorPanel* makeConditionsPanel(Workspace& workspace, QWidget* parent = nullptr);
/// The parts of the current condition, each above her totals. Wide.
EditorPanel* makeTankLoadsPanel(Workspace& workspace, QWidget* parent = nullptr);
EditorPanel* makeWeightsPanel(Workspace& workspace, QWidget* parent = nullptr);
EditorPanel* makeBulkPanel(Workspace& workspace, QWidget* parent = nullptr);
EditorPanel* makeExposedDecksPanel(Workspace& workspace, QWidget* parent = nullptr);
EditorPanel* makeLightshipPanel(Workspace& workspace, QWidget* parent = nullptr);
EditorPanel* makeLiquidsPanel(Workspace& workspace, QWidget* parent = nullptr);
/// The matrix of cases against compartments, and the details of the current case. Wide.
EditorPanel* makeCasesPanel(Workspace& workspace, QWidget* parent = nullptr);
/// The compartments with their state in the current case, where one click opens a compartment to the sea. Narrow.
EditorPanel* makeDamagePanel(Workspace& workspace, QWidget* parent = nullptr);
/// Openings, the deck edge and the margin line. Wide.
EditorPanel* makeOpeningsPanel(Workspace& workspace, QWidget* parent = nullptr);
/// What the rules need to know of her, with what is assumed for each empty field. Wide.
EditorPanel* makeParticularsPanel(Workspace& workspace, QWidget* parent = nullptr);
/// The profile that the wind meets, of the ship and of the current condition. Wide.
EditorPanel* makeWindagePanel(Workspace& workspace, QWidget* parent = nullptr);

}  // namespace floodline
