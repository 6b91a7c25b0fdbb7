#include "ui/booklet/Typesetter.h"

#include <utility>

#include "ui/booklet/TableLayout.h"

namespace floodline {
namespace {

constexpr TextStyle kHeadingStyle{105, true};
constexpr TextStyle kBodyStyle{80};
constexpr double kBlockGap = 9 * kPoint;
/// A title is not left at the foot of a page with less than this beneath it.
constexpr double kLeastAfterTitle = 200 * kPoint;

class BlockSetter {
public:
    BlockSetter(Type& type, QSizeF paper) : m_flow(type, paper) {}

    void startSection(const Section& section, int number) {
        const auto* start = std::get_if<NewPage>(&section.blocks.front());
        m_flow.setSubject(section.title, false);
        if (start || m_flow.isAtTop()) m_flow.newPage(start && start->landscape);
        m_flow.skip(22 * kPoint);
        m_flow.need(kLeastAfterTitle);
        const QRectF area = m_flow.area();
        m_contents.push_back({QString::number(number), section.title, m_flow.pageIndex()});
        m_flow.addLines(QString::number(number) + "  " + section.title, kSectionStyle, area.left(), area.width());
        m_followsTitle = true;
        m_flow.advance(3 * kPoint);
    }

    void set(const PageBlock& block) {
        std::visit([this](const auto& one) { place(one); }, block);
        if (!std::holds_alternative<NewPage>(block)) m_followsTitle = false;
    }

    std::vector<Page> takePages() { return m_flow.takePages(); }
    std::vector<ContentsEntry> takeContents() { return std::move(m_contents); }

private:
    void gap(double height) { m_flow.skip(m_followsTitle ? 2 * kPoint : height); }

    void place(const NewPage& page) {
        if (!m_followsTitle) m_flow.newPage(page.landscape);
    }

    void place(const Heading& heading) {
        gap(16 * kPoint);
        m_flow.need(m_followsTitle ? 0 : kLeastAfterTitle);
        if (!heading.subject.isEmpty()) m_flow.setSubject(heading.subject, m_followsTitle || m_flow.isAtTop());
        if (heading.isListed) m_contents.push_back({{}, heading.text, m_flow.pageIndex()});
        m_flow.addLines(heading.text, kHeadingStyle, m_flow.area().left(), m_flow.area().width());
    }

    void place(const Paragraph& paragraph) {
        gap(3 * kPoint);
        TextStyle style = paragraph.kind == Paragraph::Kind::Note ? kNoteStyle : kBodyStyle;
        if (paragraph.kind == Paragraph::Kind::Warning) style.colour = kWarningColour;
        m_flow.addLines(paragraph.text, style, m_flow.area().left(), m_flow.area().width());
    }

    void place(const TableBlock& table) {
        gap(kBlockGap);
        flowTable(m_flow, table);
    }

    void place(const Picture& picture) {
        gap(kBlockGap);
        const QRectF area = m_flow.area();
        double height = std::min(area.height(), picture.height(area.size(), m_flow.type().ink()));
        // Rather a little smaller than alone on the next page.
        if (m_followsTitle || m_flow.roomLeft() > 0.8 * height) height = std::min(height, m_flow.roomLeft());
        m_flow.need(height);
        m_flow.add(
            PictureItem{{area.left(), m_flow.y(), area.width(), height}, std::make_shared<const Picture>(picture)});
        m_flow.advance(height);
    }

    void place(const Illustrated& pair) {
        const QRectF area = m_flow.area();
        const std::optional<QSizeF> size = compactSize(m_flow.type(), pair.table, 0.52 * area.width());
        if (!size || size->height() > 0.7 * area.height()) {
            place(pair.picture);
            m_followsTitle = false;
            return place(pair.table);
        }
        const QSizeF space(area.width() - size->width() - 10 * kPoint, area.height());
        const double height = std::max(size->height(), pair.picture.height(space, m_flow.type().ink()));
        gap(kBlockGap);
        m_flow.need(height);
        const double top = m_flow.y();
        m_flow.add(
            PictureItem{{area.left(), top, space.width(), height}, std::make_shared<const Picture>(pair.picture)});
        flowTableAtRight(m_flow, pair.table, size->width());
        m_flow.advance(top + height - m_flow.y());
        flowNotes(m_flow, pair.table.table, area.left(), area.width());
    }

    Flow m_flow;
    std::vector<ContentsEntry> m_contents;
    bool m_followsTitle = false;
};

}  // namespace

Booklet typeset(const Imprint& imprint, std::vector<Section> sections, QSizeF paper, const Progress& progress) {
    Type type;
    BlockSetter setter(type, paper);
    double total = 0.0;
    for (const Section& section : sections) total += static_cast<double>(section.blocks.size());
    double done = 0.0;
    int number = 0;
    for (Section& section : sections) {
        if (section.blocks.empty()) continue;
        setter.startSection(section, ++number);
        for (PageBlock& block : section.blocks) {
            progress.report(done++ / total);
            setter.set(std::exchange(block, {}));  // so that the pages can have its memory
        }
    }

    Booklet booklet{
        imprint.ship + ": " + imprint.title, imprint.program, {titlePage(type, imprint, paper)}, setter.takeContents()};
    if (number > 0) {
        const std::size_t frontPages = 1 + contentsPages(type, booklet.contents, paper).size();
        for (ContentsEntry& entry : booklet.contents) entry.page += frontPages;
        std::ranges::move(contentsPages(type, booklet.contents, paper), std::back_inserter(booklet.pages));
        std::ranges::move(setter.takePages(), std::back_inserter(booklet.pages));
    }
    addHeadsAndFeet(type, imprint, booklet.pages);
    return booklet;
}

}  // namespace floodline
