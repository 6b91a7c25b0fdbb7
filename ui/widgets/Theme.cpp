#include "ui/widgets/Theme.h"

#include <QApplication>
#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSettings>
#include <QSvgRenderer>
#include <QToolTip>

#include "ui/widgets/FlatStyle.h"

// Draws the resources out of their static library. The macro must stand outside any namespace.
static void linkIconResources() {
    Q_INIT_RESOURCE(icons);
}

namespace floodline {
namespace {

constexpr auto kDarkSetting = "window/dark";

struct Shades {
    QRgb window, base, alternate, button, text, faintText, disabledText, highlight, link;
};

constexpr Shades kLightShades{.window = 0xF1F3F5,
                              .base = 0xFFFFFF,
                              .alternate = 0xF5F7F9,
                              .button = 0xF3F5F7,
                              .text = 0x1C2329,
                              .faintText = 0x626D77,
                              .disabledText = 0xA3AAB1,
                              .highlight = 0x1F6FB0,
                              .link = 0x0B62A8};
constexpr Shades kDarkShades{.window = 0x2B3036,
                             .base = 0x1E2227,
                             .alternate = 0x252A30,
                             .button = 0x383E46,
                             .text = 0xE4E8EC,
                             .faintText = 0x9BA5AF,
                             .disabledText = 0x6B737C,
                             .highlight = 0x2A74B3,
                             .link = 0x6DB8F2};

QPalette paletteOf(const Shades& shades) {
    QPalette palette(QColor(shades.button), QColor(shades.window));
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::PlaceholderText, shades.faintText);
    palette.setColor(QPalette::Highlight, shades.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::LinkVisited, shades.link);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.disabledText);
    }
    return palette;
}

QString iconFile(const QString& name) {
    return QStringLiteral(":/icons/") + name + QStringLiteral(".svg");
}

QColor iconInk(QIcon::Mode mode) {
    const QPalette palette = QGuiApplication::palette();
    if (mode == QIcon::Selected) return palette.color(QPalette::HighlightedText);
    return palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
}

class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const int side = std::min(size.width(), size.height());
        const QString ink = iconInk(mode).name();
        const QString key = QStringLiteral("icon %1 %2 %3").arg(m_name, ink, QString::number(side));
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            picture = rendered(side, ink);
            if (mode == QIcon::Disabled) {  // also its parts that have a colour of their own
                QPainter painter(&picture);
                painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
                painter.fillRect(picture.rect(), iconInk(mode));
            }
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QPixmap rendered(int side, const QString& ink) const {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QFile file(iconFile(m_name));
        if (file.open(QIODevice::ReadOnly)) {
            QPainter painter(&picture);
            QSvgRenderer(file.readAll().replace("currentColor", ink.toLatin1())).render(&painter);
        }
        return picture;
    }

    QString m_name;
};

QFont fontOf(double scale, bool isBold) {
    QFont font = QApplication::font();
    font.setPointSizeF(scale * QFontInfo(font).pointSizeF());
    font.setBold(isBold);
    return font;
}

}  // namespace

QFont headlineFont() {
    return fontOf(1.7, true);
}

QFont findingFont() {
    return fontOf(1.2, true);
}

QFont titleFont() {
    return fontOf(1.0, true);
}

QFont captionFont() {
    return fontOf(0.88, false);
}

void applyTheme(Theme theme) {
    if (!dynamic_cast<FlatStyle*>(QApplication::style())) QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteOf(theme == Theme::Dark ? kDarkShades : kLightShades);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

Theme chosenTheme() {
    return QSettings().value(kDarkSetting, isDark(QApplication::palette())).toBool() ? Theme::Dark : Theme::Light;
}

void chooseTheme(Theme theme) {
    QSettings().setValue(kDarkSetting, theme == Theme::Dark);
    applyTheme(theme);
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor textColourOf(Severity severity, const QPalette& palette) {
    switch (severity) {
        case Severity::Error:
            return QRgb(isDark(palette) ? 0xFF9166 : 0xB53D00);
        case Severity::Warning:
            return QRgb(isDark(palette) ? 0xF0BC4A : 0x8A5D00);
        case Severity::Note:
            break;
    }
    return palette.color(QPalette::PlaceholderText);
}

QIcon icon(const QString& name) {
    linkIconResources();
    if (QFile::exists(iconFile(name))) return QIcon(new ThemedIconEngine(name));
    qWarning("There is no icon named '%s'", qUtf8Printable(name));
    return {};
}

QIcon iconOf(Severity severity) {
    switch (severity) {
        case Severity::Note:
            return icon("note");
        case Severity::Warning:
            return icon("warning");
        case Severity::Error:
            break;
    }
    return icon("error");
}

}  // namespace floodline
