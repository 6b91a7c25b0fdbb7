// What a section of the booklet is made of. Blocks know nothing of pages or of each other.
#pragma once

#include <QRectF>
#include <QString>
#include <functional>
#include <variant>
#include <vector>

#include "compute/table/Table.h"
#include "ui/paint/Ink.h"

namespace floodline {

/// Lengths on paper are in tenths of a point, so that Qt's whole font sizes are fine enough.
constexpr double kPoint = 10.0;

/// Starts a page, unless one of this shape has just been started.
struct NewPage {
    bool landscape = false;
};

struct Heading {
    QString text;
    bool isListed = true;  ///< in the contents
    QString subject;       ///< for the head of this page and the next ones, in place of the section's title
};

struct Paragraph {
    enum class Kind { Body, Note, Warning };
    QString text;
    Kind kind = Kind::Body;
};

/// A table that is too wide is continued below, and one that is too long on the next page, each time with its
/// headings. A record is set as a list in columns.
struct TableBlock {
    Table table;
    std::size_t keyColumns = 1;  ///< the first columns, which each part of a table that is too wide repeats
    bool isMatrix = false;       ///< the other columns hold one symbol each, under upright headings
};

/// Its functions may be called from any thread, and must own what they draw.
struct Picture {
    /// Its height, given the width and the height of a page's text.
    std::function<double(QSizeF page, const Ink& ink)> height;
    std::function<void(QPainter& painter, const QRectF& rect, const Ink& ink)> paint;
};

/// A picture left of a table and as high as it, or above it if the table needs the space.
struct Illustrated {
    Picture picture;
    TableBlock table;
};

using PageBlock = std::variant<NewPage, Heading, Paragraph, TableBlock, Picture, Illustrated>;
using Blocks = std::vector<PageBlock>;

}  // namespace floodline
