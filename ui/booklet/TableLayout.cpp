#include "ui/booklet/TableLayout.h"

#include <QCoreApplication>
#include <algorithm>
#include <numeric>
#include <utility>

#include "ui/paint/Strings.h"
#include "ui/paint/VerdictWords.h"

namespace floodline {
namespace {

constexpr int kTableSize = 70;
constexpr int kSmallTableSize = 62;
constexpr double kCellPad = 3.2 * kPoint;  // on each side
constexpr double kRowPad = 0.8 * kPoint;   // above and below
constexpr double kMatrixCell = 9 * kPoint;
constexpr double kNarrowestText = 62 * kPoint;
constexpr double kLongestUpright = 90 * kPoint;
constexpr double kCaptionGap = 2 * kPoint;
constexpr QRgb kFailedColour = 0xA32A00;
constexpr qsizetype kLinesKeptTogether = 12;

using ColumnList = std::vector<std::size_t>;

/// A table's text at one size, and the widths that its columns need.
class Measured {
public:
    struct Needs {
        bool isText = true;
        double words = 0.0;                 ///< right of the numbers
        double least = 0.0, natural = 0.0;  ///< with and without breaking lines of text, padding included
    };

    Measured(Type& type, const TableBlock& source, int size) : block(source), body{size}, head{size - 4, true} {
        const Table& table = block.table;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            std::vector<CellText>& texts = cells.emplace_back();
            for (std::size_t i = 0; i < table.columns.size(); ++i) {
                const auto other = verdictCellForPeople(table, row, i);
                texts.push_back(other ? cellText(other->first, other->second)
                                      : cellText(table.rows[row][i], table.columns[i]));
                // So that it stands out without colour too.
                if (i == m_verdicts && texts.back().value == "fail") texts.back().value = "FAIL";
            }
        }
        for (std::size_t i = 0; i < table.columns.size(); ++i) needs.push_back(measure(type, i));
    }

    bool isSymbol(std::size_t column) const { return block.isMatrix && column >= block.keyColumns; }
    bool isTotal(std::size_t row) const { return row + block.table.totalRows >= cells.size(); }
    TextStyle styleOf(std::size_t row) const {
        const bool fails = m_verdicts && block.table.rows[row][*m_verdicts] == Cell("fail");
        return {body.size, isTotal(row), fails ? kFailedColour : kBlack};
    }
    TextStyle wordsStyle() const { return {body.size - 10, false, kMuted}; }
    TextStyle unitStyle() const { return {head.size, false, kMuted}; }
    QString title(std::size_t column) const { return oneLine(qString(block.table.columns[column].title)); }
    QString unit(std::size_t column) const { return qString(block.table.columns[column].unit); }

    ColumnList all() const {
        ColumnList columns(needs.size());
        std::iota(columns.begin(), columns.end(), 0);
        return columns;
    }

    double sum(const ColumnList& columns, double Needs::*width) const {
        double total = 0.0;
        for (const std::size_t column : columns) total += needs[column].*width;
        return total;
    }

    const TableBlock& block;
    TextStyle body, head;
    std::vector<std::vector<CellText>> cells;
    std::vector<Needs> needs;

private:
    Needs measure(Type& type, std::size_t column) const {
        if (isSymbol(column)) return {false, 0.0, kMatrixCell, kMatrixCell};
        Needs result;
        double numbers = 0.0;
        double texts = 0.0;
        for (std::size_t row = 0; row < cells.size(); ++row) {
            const CellText& cell = cells[row][column];
            double& widest = cell.isText ? texts : numbers;
            widest = std::max(widest, type.width(cell.value, styleOf(row)));
            result.words = std::max(result.words, type.width(cell.words, wordsStyle()));
            if (std::holds_alternative<double>(block.table.rows[row][column])) result.isText = false;
        }
        if (texts == 0 && !unit(column).isEmpty()) result.isText = false;
        double fixed = std::max(numbers + result.words, type.width(unit(column), unitStyle()));
        for (const QString& word : title(column).split(' ')) {
            fixed = std::max(fixed, std::min(type.width(word, head), kNarrowestText));
        }
        result.natural = std::max(fixed, texts + result.words) + 2 * kCellPad;
        result.least = std::min(result.natural, std::max(fixed, kNarrowestText) + 2 * kCellPad);
        return result;
    }

    std::optional<std::size_t> m_verdicts = findColumn(block.table, "verdict");
};

/// Sets some of a table's columns.
class PartSetter {
public:
    PartSetter(Type& type, const Measured& table, ColumnList columns, double left, double width)
        : m_type(type), m_table(table), m_columns(std::move(columns)), m_edges{left} {
        for (const double share : widthsIn(width)) m_edges.push_back(m_edges.back() + share);
        for (std::size_t k = 0; k < m_columns.size(); ++k) prepareHeading(k);
    }

    double headHeight() const { return m_titleHeight + (m_hasUnits ? m_table.head.leading() : 0) + 4 * kRowPad; }
    double rowHeight(qsizetype lines) const {
        return static_cast<double>(lines) * m_table.body.leading() + 2 * kRowPad;
    }

    void flow(Flow& flow, const QString& caption, bool continues) {
        const std::size_t rows = m_table.cells.size();
        // A short table stays in one piece, and a long one starts with a few rows at least.
        flow.need(kCaptionStyle.leading() + kCaptionGap + headHeight() + rowHeight(1) * (rows <= 12 ? rows : 4));
        const QString continued =
            caption.isEmpty() ? caption : QCoreApplication::translate("Booklet", "%1 (continued)").arg(caption);
        flowHead(flow, continues ? continued : caption);
        for (std::size_t row = 0; row < rows; ++row) flowRow(flow, row, continued);
        flow.add(RuleItem{ruleAt(flow.y()), 0.6 * kPoint, kAccent});
    }

private:
    /// Spare width goes to all columns alike; a lack of it is borne by the widest text.
    std::vector<double> widthsIn(double width) const {
        const auto widthsUnder = [&](double cap) {
            std::vector<double> widths;
            for (const std::size_t column : m_columns) {
                widths.push_back(std::clamp(cap, m_table.needs[column].least, m_table.needs[column].natural));
            }
            return widths;
        };
        const auto total = [](const std::vector<double>& widths) { return std::reduce(widths.begin(), widths.end()); };
        double cap = width;
        while (cap > kPoint && total(widthsUnder(cap)) > width + 1) cap *= 0.98;
        std::vector<double> widths = widthsUnder(cap);
        const double spare = (width - total(widths)) / static_cast<double>(widths.size());
        for (double& one : widths) one += std::min(spare, m_table.block.isMatrix ? 8 * kPoint : width);
        return widths;
    }

    double innerWidth(std::size_t k) const { return m_edges[k + 1] - m_edges[k] - 2 * kCellPad; }
    double middle(std::size_t k) const { return (m_edges[k] + m_edges[k + 1]) / 2; }
    QLineF ruleAt(double y) const { return {m_edges.front(), y, m_edges.back(), y}; }

    /// Text that follows numbers stands off from them as far as its column allows.
    double textStart(std::size_t k) const {
        const double spare = m_edges[k + 1] - m_edges[k] - m_table.needs[m_columns[k]].natural;
        const bool followsNumbers = k > 0 && !m_table.needs[m_columns[k - 1]].isText;
        return m_edges[k] + kCellPad + (followsNumbers ? std::clamp(spare, 0.0, 10 * kPoint) : 0.0);
    }

    void prepareHeading(std::size_t k) {
        const std::size_t column = m_columns[k];
        if (m_table.isSymbol(column)) {
            m_titles.push_back({m_type.elided(m_table.title(column), m_table.body, kLongestUpright)});
            m_titleHeight = std::max(m_titleHeight, m_type.width(m_titles.back().front(), m_table.body) + kRowPad);
            return;
        }
        m_titles.push_back(
            m_type.wrapped(m_table.title(column), m_table.head, m_edges[k + 1] - kCellPad - textStart(k)));
        m_titleHeight = std::max(m_titleHeight, static_cast<double>(m_titles.back().size()) * m_table.head.leading());
        m_hasUnits = m_hasUnits || !m_table.unit(column).isEmpty();
    }

    void addGridLines(Flow& flow, double height) const {
        for (std::size_t k = m_table.block.keyColumns; m_table.block.isMatrix && k < m_edges.size(); ++k) {
            flow.add(RuleItem{{m_edges[k], flow.y(), m_edges[k], flow.y() + height}, 0.25 * kPoint});
        }
    }

    void addHeadText(Flow& flow, std::size_t k, double top, const QString& text, TextStyle style) const {
        if (m_table.needs[m_columns[k]].isText) return flow.addText(textStart(k), top, text, style);
        // Over the numbers rather than over their words, where they fit.
        const double back = std::min(m_table.needs[m_columns[k]].words, innerWidth(k) - m_type.width(text, style));
        flow.addText(m_edges[k + 1] - kCellPad - std::max(0.0, back), top, text, style, Qt::AlignRight);
    }

    void flowHead(Flow& flow, const QString& caption) const {
        flowCaption(flow, caption, m_edges.front(), flow.area().right() - m_edges.front());
        flow.add(RuleItem{ruleAt(flow.y()), 0.6 * kPoint, kAccent});
        addGridLines(flow, headHeight());
        const double foot = flow.y() + 2 * kRowPad + m_titleHeight;
        for (std::size_t k = 0; k < m_columns.size(); ++k) {
            if (m_table.isSymbol(m_columns[k])) {
                const QPoint at(qRound(middle(k) + 0.35 * m_table.body.size), qRound(foot));
                flow.add(TextItem{at, m_titles[k].front(), m_table.body, true});
                continue;
            }
            double top = foot - static_cast<double>(m_titles[k].size()) * m_table.head.leading();
            for (const QString& line : m_titles[k]) {
                addHeadText(flow, k, top, line, m_table.head);
                top += m_table.head.leading();
            }
            addHeadText(flow, k, foot, m_table.unit(m_columns[k]), m_table.unitStyle());
        }
        flow.advance(headHeight());
        flow.add(RuleItem{ruleAt(flow.y()), 0.4 * kPoint, kAccent});
        flow.advance(0.2 * kPoint);
    }

    void addCellLine(Flow& flow, std::size_t k, std::size_t row, double top, const QString& text) const {
        const Measured::Needs& needs = m_table.needs[m_columns[k]];
        const TextStyle style = m_table.styleOf(row);
        if (m_table.isSymbol(m_columns[k])) return flow.addText(middle(k), top, text, style, Qt::AlignHCenter);
        if (needs.isText) return flow.addText(textStart(k), top, text, style);
        const double end = m_edges[k + 1] - kCellPad - needs.words;
        const TextStyle words = m_table.wordsStyle();
        flow.addText(end, top, text, style, Qt::AlignRight);
        flow.addText(end, top + style.baseline() - words.baseline(), m_table.cells[row][m_columns[k]].words, words);
    }

    void flowRow(Flow& flow, std::size_t row, const QString& continued) const {
        std::vector<QStringList> cells;
        qsizetype lines = 1;
        for (std::size_t k = 0; k < m_columns.size(); ++k) {
            const CellText& cell = m_table.cells[row][m_columns[k]];
            const bool wraps = cell.isText && !m_table.isSymbol(m_columns[k]);
            cells.push_back(wraps ? m_type.wrapped(cell.value, m_table.styleOf(row), innerWidth(k))
                                  : QStringList(cell.value));
            lines = std::max(lines, cells.back().size());
        }
        for (qsizetype first = 0; first < lines; first += kLinesKeptTogether) {
            const qsizetype count = std::min(kLinesKeptTogether, lines - first);
            const double height = rowHeight(count);
            // The totals do not go on to a page by themselves.
            const bool leadsTotals = !m_table.isTotal(row) && m_table.isTotal(row + 1);
            const double needed = height + (leadsTotals ? rowHeight(1) * m_table.block.table.totalRows : 0);
            if (needed > flow.roomLeft()) {
                flow.need(needed);
                flowHead(flow, continued);
            }
            addRowGround(flow, row, height);
            for (std::size_t k = 0; k < cells.size(); ++k) {
                for (qsizetype i = first; i < std::min(first + count, cells[k].size()); ++i) {
                    addCellLine(flow, k, row, flow.y() + rowHeight(i - first) - kRowPad, cells[k][i]);
                }
            }
            flow.advance(height);
        }
    }

    void addRowGround(Flow& flow, std::size_t row, double height) const {
        if (m_table.isTotal(row)) {
            if (row > 0 && !m_table.isTotal(row - 1)) flow.add(RuleItem{ruleAt(flow.y()), 0.4 * kPoint, kAccent});
        } else if (row % 2 == 1) {
            flow.add(ShadeItem{{m_edges.front(), flow.y(), m_edges.back() - m_edges.front(), height}});
        }
        addGridLines(flow, height);
    }

    Type& m_type;
    const Measured& m_table;
    ColumnList m_columns;
    std::vector<double> m_edges;
    std::vector<QStringList> m_titles;
    double m_titleHeight = 0.0;
    bool m_hasUnits = false;
};

/// As few parts as will fit, about equally wide, each led by the key columns.
std::vector<ColumnList> splitColumns(const Measured& table, double width) {
    const ColumnList all = table.all();
    const auto firstValue = all.begin() + static_cast<std::ptrdiff_t>(std::min(table.block.keyColumns, all.size()));
    const ColumnList keys(all.begin(), firstValue);
    const auto splitAt = [&](double limit) {
        std::vector<ColumnList> parts{keys};
        for (auto column = firstValue; column != all.end(); ++column) {
            const double needed = table.sum(parts.back(), &Measured::Needs::least) + table.needs[*column].least;
            if (needed > limit && parts.back().size() > keys.size()) parts.push_back(keys);
            parts.back().push_back(*column);
        }
        return parts;
    };
    const std::size_t count = splitAt(width).size();
    double limit = width;
    while (count > 1 && limit > width / 2 && splitAt(0.97 * limit).size() == count) limit *= 0.97;
    return splitAt(limit);
}

}  // namespace

CellText cellText(const Cell& cell, const Column& column) {
    const QString text = qString(displayText(cell, column));
    if (std::holds_alternative<std::string>(cell)) return {oneLine(text), {}, true};
    const qsizetype space = text.indexOf(' ');
    return space < 0 ? CellText{text} : CellText{text.left(space), text.mid(space)};
}

void flowCaption(Flow& flow, const QString& text, double left, double width) {
    if (text.isEmpty()) return;
    flow.addText(left, flow.y(), flow.type().elided(oneLine(text), kCaptionStyle, width), kCaptionStyle);
    flow.advance(kCaptionStyle.leading() + kCaptionGap);
}

void flowNotes(Flow& flow, const Table& table, double left, double width) {
    if (table.notes.empty()) return;
    QStringList notes;
    for (const std::string& note : table.notes) notes << qString(note);
    flow.advance(kCaptionGap);
    flow.addLines(notes.join(' '), kNoteStyle, left, width);
}

void flowTable(Flow& flow, const TableBlock& block) {
    const QRectF area = flow.area();
    if (block.table.rows.empty() || block.table.columns.empty()) {
        flow.need(3 * kCaptionStyle.leading());
        flowCaption(flow, qString(block.table.title), area.left(), area.width());
    } else if (block.table.isRecord) {
        flowRecord(flow, block.table);
    } else {
        const Measured usual(flow.type(), block, kTableSize);
        std::optional<Measured> small;
        if (usual.sum(usual.all(), &Measured::Needs::least) > area.width()) {
            small.emplace(flow.type(), block, kSmallTableSize);
            if (splitColumns(*small, area.width()).size() == splitColumns(usual, area.width()).size()) small.reset();
        }
        const Measured& table = small ? *small : usual;
        bool continues = false;
        for (ColumnList& columns : splitColumns(table, area.width())) {
            if (continues) flow.skip(9 * kPoint);
            PartSetter(flow.type(), table, std::move(columns), area.left(), area.width())
                .flow(flow, qString(block.table.title), std::exchange(continues, true));
        }
    }
    flowNotes(flow, block.table, area.left(), area.width());
}

std::optional<QSizeF> compactSize(Type& type, const TableBlock& block, double most) {
    const Measured table(type, block, kSmallTableSize);
    const double width = std::max(table.sum(table.all(), &Measured::Needs::natural), 0.9 * most);
    if (width > most || table.cells.empty()) return std::nullopt;
    const PartSetter setter(type, table, table.all(), 0, width);
    return QSizeF(width, kCaptionStyle.leading() + kCaptionGap + setter.headHeight() + kPoint +
                             setter.rowHeight(1) * static_cast<double>(table.cells.size()));
}

void flowTableAtRight(Flow& flow, const TableBlock& block, double width) {
    const Measured table(flow.type(), block, kSmallTableSize);
    PartSetter(flow.type(), table, table.all(), flow.area().right() - width, width)
        .flow(flow, qString(block.table.title), false);
}

}  // namespace floodline
