// Users' names stay text where Qt would read markup or a mnemonic into them.
#pragma once

#include <QString>

class QLabel;
class QWidget;

namespace floodline {

QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Breaks the label into lines within whatever width it is given, so that it is never cut off and widens nothing.
void wrapIn(QLabel& label);
/// For setToolTip() and Qt::ToolTipRole. Line breaks are kept.
QString toolTipText(const QString& text);
/// For menus, buttons and tabs.
QString menuText(QString text);

}  // namespace floodline
