#include "ui/widgets/Dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <exception>
#include "compute/table/Table.h"
#include "model/core/Files.h"
#include "model/formats/MeshFormats.h"
#include "ui/paint/Strings.h"
#include "ui/widgets/Waiting.h"

namespace floodline {
namespace {

constexpr auto kFolderSetting = "files/folder";
constexpr auto kTableFormatSetting = "files/tableFormat";
constexpr qsizetype kProblemsAtAGlance = 5;

QString rememberedFolder() {
    const QString folder = QSettings().value(kFolderSetting).toString();
    return !folder.isEmpty() && QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

/// "stl" of "Meshes (*.stl *.obj)".
QString firstSuffix(const QString& filter) {
    return filter.section(QLatin1String("*."), 1, 1).section(QLatin1Char(')'), 0, 0).section(QLatin1Char(' '), 0, 0);
}

QStringList chosenFiles(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) return {};
    QStringList files = dialog.selectedFiles();
    if (!files.isEmpty()) rememberFolderOf(files.first());
    return files;
}

QStringList askExistingFiles(QWidget* parent, const QString& title, const QString& filters,
                             QFileDialog::FileMode mode) {
    QFileDialog dialog(parent, title, rememberedFolder(), filters);
    dialog.setFileMode(mode);
    return chosenFiles(dialog);
}

}  // namespace

void showProblems(QWidget* parent, const QString& heading, const Problems& problems) {
    QStringList lines;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        for (const Problem& problem : problems) {
            if (problem.severity == severity) lines << qString(problem.text());
        }
    }
    const QString gap = QStringLiteral("\n\n");
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Floodline"), {}, QMessageBox::Close, parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setText(heading + gap + lines.mid(0, kProblemsAtAGlance).join(gap));
    if (lines.size() > kProblemsAtAGlance) box.setDetailedText(lines.join(gap));
    box.exec();
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filters) {
    return askExistingFiles(parent, title, filters, QFileDialog::ExistingFile).value(0);
}

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filters) {
    return askExistingFiles(parent, title, filters, QFileDialog::ExistingFiles);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion,
                      QString* chosenFilter) {
    const QFileInfo proposed(QDir(rememberedFolder()), suggestion);
    QFileDialog dialog(parent, title, proposed.absolutePath(), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (chosenFilter && !chosenFilter->isEmpty()) dialog.selectNameFilter(*chosenFilter);
    dialog.setDefaultSuffix(firstSuffix(dialog.selectedNameFilter()));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& filter) { dialog.setDefaultSuffix(firstSuffix(filter)); });
    dialog.selectFile(proposed.fileName());
    QString file = chosenFiles(dialog).value(0);
    if (chosenFilter) *chosenFilter = dialog.selectedNameFilter();
    return file;
}

QString geometryPatterns() {
    QStringList patterns;
    for (const std::string& extension : meshExtensions())
        patterns << "*." + qString(extension) << "*." + qString(extension).toUpper();
    return patterns.join(' ');
}

QString geometryFilters() {
    return QObject::tr("Geometry (%1);;All files (*)").arg(geometryPatterns());
}

void rememberFolderOf(const QString& file) {
    QSettings().setValue(kFolderSetting, QFileInfo(file).absolutePath());
}

QString asFileName(QString text) {
    const QString forbidden = QStringLiteral("/\\:*?\"<>|");
    for (QChar& character : text) {
        if (forbidden.contains(character) || character.category() == QChar::Other_Control) character = QLatin1Char('-');
    }
    text = text.trimmed();
    return text.isEmpty() ? QObject::tr("Untitled") : text;
}

void askToExport(QWidget* parent, const Table& table) {
    const QStringList filters{QObject::tr("CSV with commas and decimal points (*.csv)"),
                              QObject::tr("CSV with semicolons and decimal commas (*.csv)"),
                              QObject::tr("Excel workbook (*.xlsx)")};
    const bool localeHasDecimalComma = QLocale().decimalPoint() == QLatin1String(",");
    QString filter = filters.value(QSettings().value(kTableFormatSetting, localeHasDecimalComma ? 1 : 0).toInt());
    const QString file =
        askFileToSave(parent, QObject::tr("Export Table"), filters.join(";;"),
                      asFileName(qString(table.title)) + (filter == filters.last() ? ".xlsx" : ".csv"), &filter);
    if (file.isEmpty()) return;
    QSettings().setValue(kTableFormatSetting, filters.indexOf(filter));
    const CsvDialect dialect = filter == filters[1] ? CsvDialect::SemicolonAndDecimalComma : CsvDialect::Comma;
    const auto write = [file, table, dialect] {
        writeFile(stdPath(file),
                  file.endsWith(".xlsx", Qt::CaseInsensitive) ? workbookBytes({table}) : csvText(table, dialect));
    };
    doMeanwhile(parent, QObject::tr("Exporting…"), write, QObject::tr("The table could not be exported."));
}

QString askTableToOpen(QWidget* parent, const QString& title) {
    return askFileToOpen(parent, title,
                         QObject::tr("Tables (*.xlsx *.xlsm *.csv *.tsv *.txt *.XLSX *.CSV);;All files (*)"));
}

}  // namespace floodline
