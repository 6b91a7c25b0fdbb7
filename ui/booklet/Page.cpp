#include "ui/booklet/Page.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>
#include <array>

namespace floodline {
namespace {

QFont bookletFont(TextStyle style) {
    QFont font;
    font.setFamilies({"DejaVu Sans", "Verdana", "Helvetica"});
    font.setPixelSize(style.size);
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    // Ligatures such as "fi" would defeat a search of the PDF. Text that needs shaping gets it from fontFor().
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

class ItemPainter {
public:
    ItemPainter(QPainter& painter, Type& type) : m_painter(painter), m_type(type) {}

    void operator()(const TextItem& item) const {
        const QFont& font = m_type.font(item.style);
        if (m_painter.font() != font) m_painter.setFont(font);
        m_painter.setPen(QColor(item.style.colour));
        if (item.upright) return drawUprightLabel(m_painter, item.at, {}, item.text);
        drawLabel(m_painter, item.at, {}, item.text);
    }
    void operator()(const RuleItem& item) const {
        m_painter.setPen(QPen(QColor(item.colour), item.width, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLine(item.line);
    }
    void operator()(const ShadeItem& item) const { m_painter.fillRect(item.rect, QColor(item.colour)); }
    void operator()(const PictureItem& item) const { item.picture->paint(m_painter, item.rect, m_type.ink()); }

private:
    QPainter& m_painter;
    Type& m_type;
};

}  // namespace

struct Type::Face {
    explicit Face(TextStyle style) : font(bookletFont(style)), metrics(font) {
        for (std::size_t code = ' '; code < asciiWidths.size(); ++code) {
            asciiWidths[code] = metrics.horizontalAdvance(QString(QChar(static_cast<char16_t>(code))));
        }
    }

    QFont font;
    QFontMetricsF metrics;
    std::array<double, 127> asciiWidths{};
};

Type::Type() = default;
Type::~Type() = default;

Type::Face& Type::face(TextStyle style) {
    std::unique_ptr<Face>& face = m_faces[{style.size, style.bold}];
    if (!face) face = std::make_unique<Face>(style);
    return *face;
}

const QFont& Type::font(TextStyle style) {
    return face(style).font;
}

double Type::width(const QString& text, TextStyle style) {
    const Face& used = face(style);
    // Without kerning, widths add; and nearly all of a booklet is numbers.
    double sum = 0.0;
    for (const QChar character : text) {
        if (character.unicode() >= used.asciiWidths.size())
            return QFontMetricsF(fontFor(text, used.font)).horizontalAdvance(text);
        sum += used.asciiWidths[character.unicode()];
    }
    return sum;
}

QStringList Type::wrapped(const QString& text, TextStyle style, double width) {
    if (this->width(text, style) <= width + 1) return {text};
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(text, fontFor(text, font(style)));
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width + 1);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QString Type::elided(const QString& text, TextStyle style, double width) {
    return this->width(text, style) <= width + 1 ? text : face(style).metrics.elidedText(text, Qt::ElideMiddle, width);
}

Ink Type::ink() {
    return {Qt::white, kBlack, font({.size = 70}), 0.6 * kPoint};
}

void paintPage(QPainter& painter, const Page& page, Type& type) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    for (const PageItem& item : page.items) std::visit(ItemPainter(painter, type), item);
}

QRectF textArea(QSizeF paper) {
    return QRectF({}, paper).adjusted(50 * kPoint, 62 * kPoint, -42 * kPoint, -62 * kPoint);
}

void Flow::newPage(bool landscape) {
    if (m_pages.back().items.empty()) m_pages.pop_back();
    if (!m_pages.empty()) m_pages.back().items.shrink_to_fit();
    m_pages.push_back({landscape ? m_paper.transposed() : m_paper, m_subject});
    m_y = area().top();
}

void Flow::need(double height) {
    if (height > roomLeft() && !isAtTop()) newPage(m_pages.back().size != m_paper);
}

void Flow::skip(double height) {
    if (!isAtTop()) m_y += height;
}

void Flow::setSubject(const QString& subject, bool fromThisPage) {
    m_subject = subject;
    if (fromThisPage) m_pages.back().subject = subject;
}

void Flow::addText(double x, double top, const QString& text, TextStyle style, Qt::Alignment alignment) {
    if (text.isEmpty()) return;
    if (alignment == Qt::AlignRight) x -= m_type.width(text, style);
    if (alignment == Qt::AlignHCenter) x -= m_type.width(text, style) / 2;
    add(TextItem{{qRound(x), qRound(top + style.baseline())}, *m_texts.insert(text), style});
}

void Flow::addLines(const QString& text, TextStyle style, double left, double width) {
    for (const QString& line : m_type.wrapped(oneLine(text), style, width)) {
        need(style.leading());
        addText(left, m_y, line, style);
        advance(style.leading());
    }
}

}  // namespace floodline
