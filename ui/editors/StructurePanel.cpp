#include <QFormLayout>

#include <QTabWidget>
#include "model/project/Project.h"
#include "ui/editors/Models.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/editors/ValueEdit.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/Notice.h"

namespace floodline {
namespace {

class StructurePanel final : public EditorPanel {
public:
    StructurePanel(Workspace& workspace, QWidget* parent)
        : EditorPanel(parent),
          m_frames(new GridPane(makeFramesModel(workspace), "frames",
                                tr("Add a spacing, and limits can be typed as #42+0.3"))),
          m_bulkheads(new GridPane(makeBulkheadsModel(workspace), "bulkheads",
                                   tr("Name a bulkhead or a deck. When it moves, every compartment on it follows."))),
          m_origin(new ValueEdit(workspace,
                                 {tr("x of frame 0"), "m", "/frames/origin",
                                  [](const Project& project) -> Cell { return project.frames.origin; },
                                  [](Project& project, const Input& input) {
                                      project.frames.origin = input.text.empty() ? 0.0 : input.number(Quantity::Length);
                                  }},
                                 *new Notice(*m_frames))) {
        setWindowTitle(tr("Bulkheads"));
        auto* origin = new QWidget;
        auto* form = new QFormLayout(origin);
        form->setContentsMargins(4, 0, 4, 4);
        form->addRow(m_origin->label(), m_origin);
        static_cast<QBoxLayout*>(m_frames->layout())->insertWidget(1, origin);
        m_tabs = tabsOf({m_bulkheads, m_frames});
        stackIn(*this, {m_tabs});
    }

    bool reveal(const std::string& pointer) override {
        if (m_frames->reveal(pointer) || m_bulkheads->reveal(pointer)) return true;
        if (!pointer.starts_with("/frames")) return false;
        m_tabs->setCurrentWidget(m_frames);
        return m_origin->reveal("/frames");
    }

private:
    GridPane* m_frames;
    GridPane* m_bulkheads;
    ValueEdit* m_origin;
    QTabWidget* m_tabs = nullptr;
};

}  // namespace

EditorPanel* makeStructurePanel(Workspace& workspace, QWidget* parent) {
    return new StructurePanel(workspace, parent);
}

}  // namespace floodline
