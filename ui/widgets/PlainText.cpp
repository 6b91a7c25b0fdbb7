#include "ui/widgets/PlainText.h"

#include <QLabel>

namespace floodline {

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

void wrapIn(QLabel& label) {
    label.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label.setWordWrap(true);  // last, since it adds to the policy that the height follows the width
}

QString toolTipText(const QString& text) {
    if (text.isEmpty()) return {};
    return QStringLiteral("<p style='white-space:pre-wrap'>") + text.toHtmlEscaped() + QStringLiteral("</p>");
}

QString menuText(QString text) {
    return text.replace(QLatin1Char('&'), QLatin1String("&&")).replace(QLatin1Char('\t'), QLatin1Char(' '));
}

}  // namespace floodline
