#include "ui/shell/ProjectFiles.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QUndoStack>
#include <map>
#include "model/formats/MeshFormats.h"
#include "model/project/LinkedFiles.h"
#include "model/project/ProjectFile.h"
#include "model/samples/Samples.h"
#include "ui/document/Document.h"
#include "ui/paint/Strings.h"
#include "ui/shell/LinkedFileKeeper.h"
#include "ui/start/StartDialogs.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Waiting.h"

namespace floodline {
namespace {

QString projectFilter() {
    return QObject::tr("Floodline projects (*.floodline)");
}

QString hullFilters() {
    return QObject::tr("Hull files (%1);;All files (*)").arg(geometryPatterns());
}

bool isAmongSamples(const QString& file) {
    const QFileInfo info(file);
    const QString folder = (info.exists() ? QFileInfo(info.canonicalFilePath()) : info).absoluteDir().canonicalPath();
    return !folder.isEmpty() && folder == QDir(qPath(samplesFolder())).canonicalPath();
}

QMessageBox::StandardButton askPlainly(QWidget* window, const QString& question, QMessageBox::StandardButtons buttons,
                                       QMessageBox::StandardButton preferred,
                                       const std::map<QMessageBox::StandardButton, QString>& labels = {}) {
    QMessageBox box(QMessageBox::Question, QStringLiteral("Floodline"), {}, buttons, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    for (const auto& [button, label] : labels) box.button(button)->setText(label);
    box.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

constexpr auto kRecentSetting = "files/recent";
constexpr qsizetype kMostRecentFiles = 8;

QStringList recentFilesExcept(const QString& file) {
    QStringList files = recentFiles();
    files.removeAll(QFileInfo(file).absoluteFilePath());
    return files;
}

}  // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget* window)
    : QObject(window),
      m_document(document),
      m_window(window),
      m_links(new LinkedFileKeeper(document, window)),
      m_autosave(document) {
    connect(this, &ProjectFiles::titleChanged, this, [this] { m_autosave.describe(title(), m_fileState); });
    connect(&m_autosave, &Autosave::failed, this, [this](const Problems& problems) {
        showProblems(m_window, tr("No copy of your changes can be kept against a crash. Save often."), problems);
    });
    connect(document.undoStack(), &QUndoStack::cleanChanged, this, &ProjectFiles::titleChanged);
    connect(&document, &Document::changed, this, &ProjectFiles::titleChanged);
    connect(&m_reading, &Background::failed, this, [this](const Problems& problems) {
        showProblems(m_window, tr("The project could not be opened."), problems);
    });
}

bool ProjectFiles::isModified() const {
    return m_isOpen && !m_document.undoStack()->isClean();
}

QString ProjectFiles::title() const {
    const Project& project = m_document.project();
    if (!project.file.empty()) return qPath(project.file.filename());
    return project.name().empty() ? tr("Untitled") : qString(project.name());
}

void ProjectFiles::open(const QString& file) {
    m_reading.cancel();
    const QFileInfo info(file);
    if (const std::optional<std::string> advice = foreignFormatAdvice(stdPath(file)))
        return showProblems(m_window, tr("The file could not be opened."),
                            {{.file = file.toStdString(), .message = *advice}});
    if (!meshFormatOf(stdPath(file))) return openProject(info.absoluteFilePath());
    rememberFolderOf(file);
    startFrom(startFromHullFile(stdPath(info.absoluteFilePath()), m_window));
}

void ProjectFiles::openProject(const QString& file) {
    if (!QFileInfo::exists(file)) forgetRecentFile(file);
    // The question comes first, since the answer may be to save into this very file.
    if (!mayDiscard()) return;
    m_reading.run(
        [path = stdPath(file)](const Progress&) {
            // In this order, a change in between is asked about when saving.
            std::string state = checksumOf(path);
            return std::pair(readProject(path), std::move(state));
        },
        [this, file, asked = m_document.snapshot()](std::pair<LoadedProject, std::string> read) {
            LoadedProject& loaded = read.first;
            if (m_document.snapshot() != asked && !mayDiscard()) return;
            if (isAmongSamples(file)) {
                loaded.project.file.clear();
            } else {
                noteRecentFile(file);
                rememberFolderOf(file);
            }
            takeUp(std::move(loaded.project), std::move(loaded.problems), std::move(read.second));
            QTimer::singleShot(0, m_links, &LinkedFileKeeper::locateMissing);
        });
}

void ProjectFiles::askToOpen() {
    const QString both = tr("Projects and hulls (*.floodline %1)").arg(geometryPatterns());
    const QString file = askFileToOpen(m_window, tr("Open"), both + ";;" + projectFilter() + ";;" + hullFilters());
    if (!file.isEmpty()) open(file);
}

void ProjectFiles::askForHullFile() {
    const QString file = askFileToOpen(m_window, tr("New from a Hull File"), hullFilters());
    if (!file.isEmpty()) open(file);
}

void ProjectFiles::startBarge() {
    m_reading.cancel();
    startFrom(startFromBarge(m_window));
}

void ProjectFiles::startFrom(std::optional<Project> project) {
    if (!project || !mayDiscard()) return;
    takeUp(std::move(*project));
    m_document.undoStack()->resetClean();
}

bool ProjectFiles::offerRecovery() {
    for (const AbandonedWork& work : abandonedWork()) {
        const auto answer =
            askPlainly(m_window,
                       tr("Floodline ended before your changes to “%1” were saved. Recover them, as they stood on %2?")
                           .arg(work.title, QLocale().toString(work.time, QLocale::ShortFormat)),
                       QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open,
                       {{QMessageBox::Open, tr("Recover")},
                        {QMessageBox::Discard, tr("Discard")},
                        {QMessageBox::Cancel, tr("Later")}});
        if (answer == QMessageBox::Discard) work.discard();
        if (answer == QMessageBox::Open && mayDiscard() && recover(work)) return true;
    }
    return false;
}

bool ProjectFiles::recover(const AbandonedWork& work) {
    LoadedProject loaded;
    try {
        waitFor(m_window, tr("Recovering…"), [&] { loaded = readProject(work.copy); });
    } catch (const std::exception& error) {
        showProblems(m_window, tr("The changes could not be recovered."), {{.message = error.what()}});
        return false;
    }
    loaded.project.file = work.file;
    takeUp(std::move(loaded.project), std::move(loaded.problems), work.fileState);
    m_document.undoStack()->resetClean();
    m_autosave.adopt(work);
    return true;
}

void ProjectFiles::takeUp(Project project, Problems notes, std::string fileState) {
    m_autosave.forget();
    m_isOpen = true;
    m_fileState = std::move(fileState);
    m_document.reset(std::move(project), std::move(notes));
    emit projectChanged();
}

void ProjectFiles::close() {
    if (!mayDiscard()) return;
    m_reading.cancel();
    m_isOpen = false;
    m_document.reset({});
    emit projectChanged();
}

bool ProjectFiles::mayDiscard() {
    finishTyping();
    if (!isModified()) return true;
    const auto answer = askPlainly(m_window, tr("Save the changes to “%1”?").arg(title()),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::save() {
    finishTyping();
    return m_document.project().file.empty() ? saveAs() : saveOverOwnFile();
}

bool ProjectFiles::saveAs() {
    finishTyping();
    const QString known = qPath(m_document.project().file);
    const QString file = askFileToSave(m_window, tr("Save As"), projectFilter(),
                                       known.isEmpty() ? asFileName(title()) + ".floodline" : known);
    if (file.isEmpty()) return false;
    return QFileInfo(file) == QFileInfo(known) ? saveOverOwnFile() : saveTo(file);
}

bool ProjectFiles::saveOverOwnFile() {
    const QString file = qPath(m_document.project().file);
    if (!QFileInfo::exists(file) || checksumOf(stdPath(file)) == m_fileState) return saveTo(file);
    const auto answer = askPlainly(
        m_window, tr("Someone else has changed “%1” since you opened it. Save over their changes?").arg(title()),
        QMessageBox::Save | QMessageBox::Apply | QMessageBox::Cancel, QMessageBox::Cancel,
        {{QMessageBox::Save, tr("Overwrite")}, {QMessageBox::Apply, tr("Save As…")}});
    return answer == QMessageBox::Save ? saveTo(file) : answer == QMessageBox::Apply && saveAs();
}

bool ProjectFiles::saveTo(const QString& file) {
    Problems notes;
    try {
        if (isAmongSamples(file))
            throw InputError(file.toStdString(), {}, "this folder holds the samples. Choose another.");
        waitFor(m_window, tr("Saving…"), [&notes, project = m_document.projectToWrite(), path = stdPath(file)] {
            notes = writeProject(withChecksums(withOwnSampleMeshes(project(), path)), path);
        });
    } catch (const std::exception& error) {
        showProblems(m_window, tr("The project could not be saved."), {{.message = error.what()}});
        return false;
    }
    m_fileState = checksumOf(stdPath(file));
    m_autosave.forget();
    m_links->acceptChanges();
    m_document.setFile(stdPath(file));
    m_document.undoStack()->setClean();
    noteRecentFile(file);
    emit titleChanged();
    emit saved(file);
    if (!notes.empty()) showProblems(m_window, tr("The project is saved."), notes);
    return true;
}

void finishTyping() {
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (!focused) return;
    focused->clearFocus();
    if (focused && focused->isVisible()) focused->setFocus();
}

QStringList recentFiles() {
    return QSettings().value(kRecentSetting).toStringList();
}

void noteRecentFile(const QString& file) {
    const QStringList files = QStringList{QFileInfo(file).absoluteFilePath()} + recentFilesExcept(file);
    QSettings().setValue(kRecentSetting, files.mid(0, kMostRecentFiles));
}

void forgetRecentFile(const QString& file) {
    QSettings().setValue(kRecentSetting, recentFilesExcept(file));
}

}  // namespace floodline
