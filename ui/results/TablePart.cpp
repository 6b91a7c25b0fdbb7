#include "ui/results/TablePart.h"

#include <QGridLayout>
#include <QPainter>
#include <QTabWidget>
#include <QToolButton>
#include "ui/paint/Strings.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/ResultModel.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {

QWidget* makeTablePart(GridView* grid, NoteLine* notes) {
    auto* exporter = new QToolButton;
    exporter->setObjectName("exportTable");
    exporter->setAutoRaise(true);
    exporter->setIcon(icon("export"));
    exporter->setIconSize({14, 14});
    exporter->setText(QObject::tr("Export to CSV"));
    exporter->setToolTip(exporter->text());
    QObject::connect(exporter, &QToolButton::clicked, grid, &GridView::exportTable);

    auto* part = new QWidget;
    auto* layout = new QGridLayout(part);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(grid, 0, 0, 1, 2);
    layout->addWidget(notes, 1, 0);
    layout->addWidget(exporter, 1, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    return part;
}

TablePage::TablePage(const QString& name, const QString& title)
    : model(new ResultModel), grid(new GridView(model)), notes(new NoteLine), widget(makeTablePart(grid, notes)) {
    model->setParent(widget);
    grid->setObjectName(name);
    widget->setWindowTitle(title);
}

void TablePage::addTo(QTabWidget& tabs) const {
    tabs.addTab(widget, widget->windowTitle());
}

void TablePage::present(Table table) const {
    present(std::make_shared<const Table>(std::move(table)));
}

void TablePage::present(std::shared_ptr<const Table> table) const {
    model->setTable(std::move(table));
    notes->setNotes(model->table().notes);
}

void TablePage::withdraw(const QString& reason) const {
    present(Table{.columns = model->table().columns});
    grid->setPlaceholder(reason);
}

NoteLine::NoteLine() {
    setContentsMargins(4, 0, 4, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
}

void NoteLine::setNotes(const std::vector<std::string>& notes) {
    QStringList lines;
    for (const std::string& note : notes) lines << qString(note);
    m_text = lines.join(QLatin1Char(' '));
    setAccessibleDescription(m_text);
    setToolTip(toolTipText(lines.join(QLatin1Char('\n'))));
    update();
}

QSize NoteLine::sizeHint() const {
    return {0, fontMetrics().height()};
}

void NoteLine::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_text, Qt::ElideRight, contentsRect().width()));
}

}  // namespace floodline
