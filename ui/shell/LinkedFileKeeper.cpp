#include "ui/shell/LinkedFileKeeper.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

#include "model/core/Files.h"
#include "model/project/LinkedFiles.h"
#include "model/project/ProjectFile.h"
#include "ui/document/Document.h"
#include "ui/paint/Strings.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Waiting.h"

namespace floodline {
namespace {

constexpr int kSettlingMs = 400;

/// The earliest time there is, if the file is missing.
std::filesystem::file_time_type timeOfChange(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

bool wantsToLocate(QWidget* window, const std::filesystem::path& lost) {
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Floodline"), {}, QMessageBox::Open | QMessageBox::Cancel,
                    window);
    box.setTextFormat(Qt::PlainText);
    box.setText(QObject::tr("The project needs “%1”, which is no longer in %2.")
                    .arg(qPath(lost.filename()), QDir::toNativeSeparators(qPath(lost.parent_path()))));
    box.button(QMessageBox::Open)->setText(QObject::tr("Locate…"));
    box.button(QMessageBox::Cancel)->setText(QObject::tr("Not Now"));
    return box.exec() == QMessageBox::Open;
}

}  // namespace

LinkedFileKeeper::LinkedFileKeeper(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(kSettlingMs);
    connect(&m_settling, &QTimer::timeout, this, &LinkedFileKeeper::lookForChanges);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&document, &Document::replaced, this, [this] { m_times.clear(); });
    connect(&document, &Document::changed, this, &LinkedFileKeeper::watch);
}

bool LinkedFileKeeper::isAnyMissing() const {
    return !missingFiles(m_document.project()).empty();
}

void LinkedFileKeeper::locateMissing() {
    for (auto missing = missingFiles(m_document.project()); !missing.empty();
         missing = missingFiles(m_document.project())) {
        const std::filesystem::path& lost = missing.front();
        if (!wantsToLocate(m_window, lost)) return;
        const QString name = qPath(lost.filename());
        const QString found = askFileToOpen(m_window, tr("Locate %1").arg(name),
                                            tr("Files of its type (*%1);;All files (*)").arg(qPath(lost.extension())));
        if (!QFileInfo::exists(found)) return;
        Project relinked = m_document.project();
        Problems notes = m_document.readingNotes();
        waitFor(m_window, tr("Checking %1…").arg(name), [&] {
            relinkFile(relinked, lost, stdPath(found));
            for (const Problem& change : changedFiles(relinked))
                if (std::ranges::find(notes, change) == notes.end()) notes.push_back(change);
        });
        m_document.setReadingNotes(std::move(notes));
        m_document.edit(tr("Locate %1").arg(name), [&](Project& project) { project = relinked; });
    }
}

void LinkedFileKeeper::askToPack(const QString& title) {
    const QString archive = askFileToSave(m_window, tr("Pack to Send"), tr("Zip archives (*.zip)"),
                                          asFileName(QString(title).remove(".floodline")) + ".zip");
    if (archive.isEmpty()) return;
    doMeanwhile(
        m_window, tr("Packing…"),
        [project = m_document.projectToWrite(), path = stdPath(archive)] { packProject(project(), path); },
        tr("The project could not be packed."), [this, archive] { emit packed(archive); });
}

void LinkedFileKeeper::acceptChanges() {
    Problems notes = m_document.readingNotes();
    if (std::erase_if(notes, [this](const Problem& note) { return m_times.contains(pathFromUtf8(note.file)); }) == 0)
        return;
    m_document.setReadingNotes(std::move(notes));
    emit filesChanged();
}

void LinkedFileKeeper::watch() {
    decltype(m_times) times;
    for (const std::filesystem::path& file : linkedFiles(m_document.project()))
        times[file] = m_times.contains(file) ? m_times[file] : timeOfChange(file);
    if (times == m_times) return;
    m_times = std::move(times);
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // Its folder tells when a file is replaced by another, as most programs save.
    for (const auto& [file, time] : m_times)
        for (const QString& path : {qPath(file), qPath(file.parent_path())})
            if (QFileInfo::exists(path)) m_watcher.addPath(path);
}

void LinkedFileKeeper::lookForChanges() {
    Problems notes = m_document.readingNotes();
    bool hasChanged = false;
    for (auto& [file, time] : m_times) {
        if (QFileInfo::exists(qPath(file))) m_watcher.addPath(qPath(file));
        if (const auto now = timeOfChange(file); std::exchange(time, now) == now) continue;
        hasChanged = true;
        std::erase_if(notes, [name = utf8(file)](const Problem& note) { return note.file == name; });
        notes.push_back({Severity::Warning, utf8(file), "",
                         "has been changed by another program, and the results now follow it. Check them, and save "
                         "the project to accept it."});
    }
    if (!hasChanged) return;
    m_document.setReadingNotes(std::move(notes));
    emit filesChanged();
}

}  // namespace floodline
