// The named bulkheads and decks, and the frame table.

#include <QFormLayout>

#include "model/project/Project.h"
#include "ui/editors/Models.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/editors/ValueEdit.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/Notice.h"

namespace floodline {
namespace {

class FramesPanel final : public TablePanel {
public:
    FramesPanel(Workspace& workspace, QWidget* parent)
        : TablePanel(makeFramesModel(workspace), "frames", tr("Add a spacing, and limits can be typed as #42+0.3"),
                     parent),
          m_origin(new ValueEdit(workspace,
                                 {tr("x of frame 0"), "m", "/frames/origin",
                                  [](const Project& project) -> Cell { return project.frames.origin; },
                                  [](Project& project, const Input& input) {
                                      project.frames.origin = input.text.empty() ? 0.0 : input.number(Quantity::Length);
                                  }},
                                 *new Notice(pane()))) {
        auto* origin = new QWidget;
        auto* form = new QFormLayout(origin);
        form->setContentsMargins(4, 4, 4, 4);
        form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
        form->addRow(m_origin->label(), m_origin);
        layout()->addWidget(origin);
    }

    bool reveal(const std::string& pointer) override {
        return TablePanel::reveal(pointer) || (pointer.starts_with("/frames") && m_origin->reveal("/frames"));
    }

private:
    ValueEdit* m_origin;
};

}  // namespace

EditorPanel* makeFramesPanel(Workspace& workspace, QWidget* parent) {
    return new FramesPanel(workspace, parent);
}

EditorPanel* makeBulkheadsPanel(Workspace& workspace, QWidget* parent) {
    return new TablePanel(makeBulkheadsModel(workspace), "bulkheads",
                          QObject::tr("Name a bulkhead or a deck. When it moves, every compartment on it follows."),
                          parent);
}

}  // namespace floodline
