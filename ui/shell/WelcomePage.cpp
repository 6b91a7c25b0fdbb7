#include "ui/shell/WelcomePage.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPainter>

#include "model/samples/Samples.h"
#include "ui/paint/Strings.h"
#include "ui/shell/ProjectFiles.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr int kCardWidth = 440;
constexpr int kCardPadding = 10;
constexpr int kCardIconSize = 28;
constexpr qsizetype kRecentCards = 4;

/// A large button with a title and a few lines of plain text.
class WelcomeCard final : public QAbstractButton {
public:
    WelcomeCard(const QString& iconName, QString title, QString details, int lines)
        : m_title(std::move(title)), m_details(std::move(details)), m_lines(lines) {
        setIcon(floodline::icon(iconName));
        setAccessibleName(m_title);
        setToolTip(toolTipText(m_details));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        return {kCardWidth, 2 * kCardPadding + (1 + m_lines) * fontMetrics().lineSpacing() + 2};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isMarked = underMouse() || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
        painter.setPen(palette().color(isMarked ? QPalette::Highlight : QPalette::Mid));
        painter.setBrush(isDown() ? palette().alternateBase() : palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6.0, 6.0);
        icon().paint(&painter, kCardPadding + 2, 0, kCardIconSize, height());

        QRect words = rect().adjusted(2 * kCardPadding + kCardIconSize + 4, kCardPadding, -kCardPadding, -kCardPadding);
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(words, Qt::AlignTop, painter.fontMetrics().elidedText(m_title, Qt::ElideRight, words.width()));
        words.setTop(words.top() + fontMetrics().lineSpacing() + 2);
        painter.setFont(font());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(words, Qt::AlignTop | Qt::TextWordWrap,
                         m_lines > 1 ? m_details : fontMetrics().elidedText(m_details, Qt::ElideMiddle, words.width()));
    }

private:
    QString m_title, m_details;
    int m_lines;
};

QLabel* welcomeHeading(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* welcomeAside(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLayout* welcomeBanner() {
    constexpr int kLogoSize = 64;
    QLabel* logo = plainLabel();
    logo->setPixmap(icon("floodline").pixmap(kLogoSize));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(welcomeHeading(QStringLiteral("Floodline"), 2.4));
    words->addWidget(welcomeAside(QObject::tr("Flooding and damage stability of ships")));
    auto* banner = new QHBoxLayout;
    banner->setSpacing(16);
    banner->addWidget(logo);
    banner->addLayout(words, 1);
    return banner;
}

}  // namespace

WelcomePage::WelcomePage(ProjectFiles& files) : m_files(files) {
    auto* columns = new QHBoxLayout;
    columns->setSpacing(32);
    columns->addLayout(makeStartColumn());
    columns->addLayout(makeFileColumn());

    auto* content = new QVBoxLayout;
    content->addStretch(2);
    content->addLayout(welcomeBanner());
    content->addSpacing(20);
    content->addLayout(columns);
    content->addStretch(3);

    auto* layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addLayout(content);
    layout->addStretch();
    // The page shares a stack with the views, and must not hold their size up.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QBoxLayout* WelcomePage::makeStartColumn() {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(welcomeHeading(tr("Start"), 1.2));
    const auto add = [&](const QString& iconName, const QString& title, const QString& details, auto act) {
        auto* card = new WelcomeCard(iconName, title, details, 2);
        card->setObjectName(iconName + "Card");
        connect(card, &QAbstractButton::clicked, this, act);
        column->addWidget(card);
    };
    add("ship", tr("New from a hull file…"),
        tr("STL, OBJ, IGES, STEP, GHS, offsets and more. You can also drop the file on this window."),
        [this] { m_files.askForHullFile(); });
    add("barge", tr("New barge…"), tr("No hull file? Type a length, a breadth and a depth."),
        [this] { m_files.startBarge(); });
    add("open", tr("Open a project…"),
        tr("A .floodline file with a ship, her compartments, loading conditions and cases."),
        [this] { m_files.askToOpen(); });
    add("help", tr("Tutorial"), tr("From a hull file to a report of her flooding cases."),
        [this] { emit tutorialWanted(); });
    column->addStretch();
    return column;
}

QBoxLayout* WelcomePage::makeFileColumn() {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(welcomeHeading(tr("Samples"), 1.2));
    for (const Sample& sample : samples()) {
        auto* card = new WelcomeCard("flood", qString(sample.title), qString(sample.description), 2);
        card->setObjectName("sample-" + qString(sample.id));
        connect(card, &QAbstractButton::clicked, this, [this, file = qPath(sample.file)] { m_files.open(file); });
        column->addWidget(card);
    }
    column->addSpacing(8);
    column->addWidget(welcomeHeading(tr("Recent"), 1.2));
    m_recent = new QVBoxLayout;
    column->addLayout(m_recent);
    column->addStretch();
    return column;
}

void WelcomePage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    listRecentFiles();
}

void WelcomePage::listRecentFiles() {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const QStringList files = recentFiles().mid(0, kRecentCards);
    if (files.isEmpty()) m_recent->addWidget(welcomeAside(tr("Projects that you open or save will be listed here.")));
    for (const QString& file : files) {
        const QFileInfo info(file);
        auto* card = new WelcomeCard("file", info.completeBaseName(), QDir::toNativeSeparators(info.path()), 1);
        card->setObjectName("recentCard");
        connect(card, &QAbstractButton::clicked, this, [this, file] { m_files.open(file); });
        m_recent->addWidget(card);
    }
}

}  // namespace floodline
