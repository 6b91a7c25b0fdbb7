// The small dialogs that every panel needs. File dialogs share one remembered folder.
#pragma once

#include <QString>
#include <QStringList>

#include "model/core/Problem.h"

class QWidget;

namespace floodline {

struct Table;

/// Says in plain text what failed, such as "The project could not be opened.", and why.
void showProblems(QWidget* parent, const QString& heading, const Problems& problems);

/// These return nothing if the user cancels. Filters are as QFileDialog's: "Projects (*.floodline);;All files (*)".
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filters);
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filters);
/// A name typed without an extension gets the chosen filter's first. `suggestion` is a bare name or a full path.
QString askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion,
                      QString* chosenFilter = nullptr);

/// "*.stl *.STL *.obj …" for a filter. Some desktops' dialogs tell the letter cases apart.
QString geometryPatterns();
QString geometryFilters();
/// Makes the file dialogs start in this file's folder.
void rememberFolderOf(const QString& file);
/// The text without the characters that a file's name may not hold.
QString asFileName(QString text);

/// Asks for a workbook, or for a CSV file and its dialect, writes the table, and reports a failure.
void askToExport(QWidget* parent, const Table& table);
/// Empty if the user cancels.
QString askTableToOpen(QWidget* parent, const QString& title);

}  // namespace floodline
