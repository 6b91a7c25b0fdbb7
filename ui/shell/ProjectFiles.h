#pragma once

#include <QObject>
#include <QStringList>
#include <optional>

#include "model/project/Project.h"
#include "ui/shell/Autosave.h"
#include "ui/widgets/Background.h"

namespace floodline {

class Document;
class LinkedFileKeeper;

/// Begins, opens, saves and closes the document's project, with the questions that keep work from being lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget* window);

    bool isOpen() const { return m_isOpen; }
    bool isModified() const;
    /// The file's name, or the ship's while there is no file.
    QString title() const;

    Autosave& autosave() { return m_autosave; }
    LinkedFileKeeper& links() const { return *m_links; }

    /// Offers the work that a crash left unsaved. Returns whether some was taken up.
    bool offerRecovery();
    /// A project, or a hull file to begin one from. A sample opens as a copy that has no file.
    void open(const QString& file);
    void askToOpen();
    void askForHullFile();
    void startBarge();
    void close();

    /// These say whether the project was saved.
    bool save();
    bool saveAs();
    /// Offers to save any changes. False if the user would rather go on with this project.
    bool mayDiscard();

signals:
    /// Another project has been taken up, or none.
    void projectChanged();
    void titleChanged();
    void saved(const QString& file);

private:
    void openProject(const QString& file);
    void startFrom(std::optional<Project> project);
    bool recover(const AbandonedWork& work);
    void takeUp(Project project, Problems notes = {}, std::string fileState = {});
    bool saveOverOwnFile();
    bool saveTo(const QString& file);

    Document& m_document;
    QWidget* m_window;
    bool m_isOpen = false;
    std::string m_fileState;  ///< the checksum of the file, as this window last read or wrote it
    LinkedFileKeeper* m_links;
    Autosave m_autosave;
    Background m_reading;
};

/// Absolute paths, the newest first.
QStringList recentFiles();
void noteRecentFile(const QString& file);
void forgetRecentFile(const QString& file);

/// Makes a cell or a field that is being typed in hand its text over, as it does when it loses the focus.
void finishTyping();

}  // namespace floodline
