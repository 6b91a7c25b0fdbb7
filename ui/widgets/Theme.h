// Light and dark. Panels take their colours from palette(), and repaint on QEvent::PaletteChange.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QString>

#include "model/core/Problem.h"

class QPalette;

namespace floodline {

enum class Theme { Light, Dark };

/// In pixels: the unit of spacing, the radius of a corner, and the side of an icon in a bar.
inline constexpr int kGap = 8, kCorner = 5, kIconSide = 20;

/// Beside the application's own: for the ship's verdict, for what a panel has found, for the title of a panel or a
/// group, and for a remark.
QFont headlineFont();
QFont findingFont();
QFont titleFont();
QFont captionFont();

/// Gives the whole application the theme's style and palette.
void applyTheme(Theme theme);

/// The user's choice, or else the one that suits the desktop.
Theme chosenTheme();
/// Applies the theme, and remembers it.
void chooseTheme(Theme theme);

bool isDark(const QPalette& palette);
/// A colour for text that is readable on the palette's background.
QColor textColourOf(Severity severity, const QPalette& palette);

/// The icon resources/icons/NAME.svg. It is sharp at any size, and its lines follow the theme's text colour.
QIcon icon(const QString& name);
QIcon iconOf(Severity severity);

}  // namespace floodline
