#include "ui/document/Document.h"

#include <QUndoStack>

#include "compute/damage/CaseFollower.h"
#include "model/project/References.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

/// Each step holds a whole project, of some megabytes when it has 10,000 cases.
constexpr int kUndoSteps = 500;

std::shared_ptr<const Project> withFile(std::shared_ptr<const Project> project, const std::filesystem::path& file) {
    if (project->file == file) return project;
    auto moved = std::make_shared<Project>(*project);
    moved->file = file;
    return moved;
}

}  // namespace

class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const QString& text, std::shared_ptr<const Project> after, int gesture)
        : m_document(document), m_before(document.snapshot()), m_after(std::move(after)), m_gesture(gesture) {
        // What follows the line break is what the Edit menu shows.
        setText(text.simplified() + QLatin1Char('\n') + menuText(text.simplified()));
    }

    void redo() override { m_document.install(m_after); }
    void undo() override { m_document.install(m_before); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const Edit*>(next)->m_after;
        setObsolete(*m_after == *m_before);
        return true;
    }

private:
    Document& m_document;
    std::shared_ptr<const Project> m_before, m_after;
    int m_gesture;
};

Document::Document(Project project, QObject* parent)
    : QObject(parent),
      m_project(std::make_shared<const Project>(std::move(project))),
      m_undoStack(new QUndoStack(this)) {
    m_undoStack->setUndoLimit(kUndoSteps);
}

Document::~Document() {
    // A dying stack clears itself, and would signal that to panels that are half gone.
    m_undoStack->blockSignals(true);
}

void Document::edit(const QString& text, const std::function<void(Project&)>& change, int gesture) {
    Project edited = *m_project;
    change(edited);
    releaseEditedCases(edited, *m_project);
    push(text, std::move(edited), gesture);
}

void Document::editGeneratedCases(const QString& text, const std::function<void(Project&)>& change) {
    Project edited = *m_project;
    change(edited);
    push(text, std::move(edited), 0);
}

void Document::setCurrentCases(const std::vector<Case>& cases) {
    if (cases != m_project->cases()) {
        auto followed = std::make_shared<Project>(*m_project);
        followed->cases() = cases;
        install(std::move(followed));
    } else {
        m_areCasesCurrent = true;
    }
}

std::function<Project()> Document::projectToWrite() const {
    return [project = m_project, isCurrent = m_areCasesCurrent] {
        return isCurrent ? *project : withCurrentCases(*project);
    };
}

void Document::reset(Project project, Problems readingNotes) {
    m_readingNotes = std::move(readingNotes);
    followReferences(project);
    m_project = std::make_shared<const Project>(std::move(project));
    m_areCasesCurrent = false;
    m_undoStack->clear();
    emit replaced();
    emit changed();
}

void Document::setFile(const std::filesystem::path& file) {
    m_project = withFile(m_project, file);
}

void Document::push(const QString& text, Project edited, int gesture) {
    followReferences(edited);
    if (edited != *m_project)
        m_undoStack->push(new Edit(*this, text, std::make_shared<const Project>(std::move(edited)), gesture));
}

void Document::install(std::shared_ptr<const Project> project) {
    m_areCasesCurrent = false;
    m_project = withFile(std::move(project), m_project->file);
    emit changed();
}

}  // namespace floodline
