// A finished page: what is to be drawn, and where.
#pragma once

#include <QLineF>
#include <QSet>
#include <map>
#include <memory>
#include "ui/booklet/Blocks.h"

namespace floodline {

constexpr QRgb kBlack = 0x1A1A1A;
constexpr QRgb kMuted = 0x5A6068;
constexpr QRgb kAccent = 0x12466B;
constexpr QRgb kWarningColour = 0xA63D00;
constexpr QRgb kHairline = 0xC9CED4;
constexpr QRgb kShade = 0xF2F5F8;

struct TextStyle {
    int size = 85;  ///< tenths of a point
    bool bold = false;
    QRgb colour = kBlack;

    double leading() const { return 1.36 * size; }
    /// From the top of a line.
    double baseline() const { return 1.03 * size; }
};

struct TextItem {
    /// The start of the baseline. In whole units, since a PDF gives any fraction nine digits, which are slow to
    /// compress.
    QPoint at;
    QString text;
    TextStyle style;
    bool upright = false;
};

struct RuleItem {
    QLineF line;
    double width = 0.4 * kPoint;
    QRgb colour = kHairline;
};

struct ShadeItem {
    QRectF rect;
    QRgb colour = kShade;
};

struct PictureItem {
    QRectF rect;
    std::shared_ptr<const Picture> picture;
};

/// A long booklet holds millions, each as large as the largest kind.
using PageItem = std::variant<TextItem, RuleItem, ShadeItem, PictureItem>;

struct Page {
    QSizeF size;
    QString subject;  ///< the section, or the condition and case
    std::vector<PageItem> items;
};

/// The booklet's typeface, and the measure of text in it. One thread at a time.
class Type {
public:
    Type();
    ~Type();

    const QFont& font(TextStyle style);
    double width(const QString& text, TextStyle style);
    /// One line at least. Lines break between words, or within a word that is longer than a line.
    QStringList wrapped(const QString& text, TextStyle style, double width);
    QString elided(const QString& text, TextStyle style, double width);
    /// For plots and drawings.
    Ink ink();

private:
    struct Face;
    Face& face(TextStyle style);

    std::map<std::pair<int, bool>, std::unique_ptr<Face>> m_faces;
};

/// In tenths of a point from the top left corner of the paper.
void paintPage(QPainter& painter, const Page& page, Type& type);

// Fills pages from the top down.

/// The part of a page of this size that lies between its head and its foot.
QRectF textArea(QSizeF paper);

class Flow {
public:
    /// `paper` is upright.
    Flow(Type& type, QSizeF paper) : m_type(type), m_paper(paper) {}

    Type& type() const { return m_type; }
    QRectF area() const { return textArea(m_pages.back().size); }
    double y() const { return m_y; }
    double roomLeft() const { return area().bottom() - m_y; }
    bool isAtTop() const { return m_y <= area().top(); }
    std::size_t pageIndex() const { return m_pages.size() - 1; }

    /// An empty page is used again.
    void newPage(bool landscape);
    /// Goes on to a page of the same shape, unless this height is left or could not be had there either.
    void need(double height);
    void advance(double height) { m_y += height; }
    /// Space that is dropped at the top of a page.
    void skip(double height);
    /// What the head of the following pages names.
    void setSubject(const QString& subject, bool fromThisPage);

    void add(PageItem item) { m_pages.back().items.push_back(std::move(item)); }
    /// One line whose top is at `top`. With Qt::AlignRight or Qt::AlignHCenter, `x` is its end or its middle.
    void addText(double x, double top, const QString& text, TextStyle style, Qt::Alignment alignment = Qt::AlignLeft);
    /// Wraps text between two margins, from the current place on and over as many pages as it takes.
    void addLines(const QString& text, TextStyle style, double left, double width);

    std::vector<Page> takePages() { return std::move(m_pages); }

private:
    Type& m_type;
    QSizeF m_paper;
    std::vector<Page> m_pages{{m_paper}};
    double m_y = textArea(m_paper).top();
    QString m_subject;
    QSet<QString> m_texts;  ///< most recur from page to page, and share one copy
};

}  // namespace floodline
