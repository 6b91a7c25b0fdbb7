#include "ui/booklet/Typesetter.h"

#include <QCoreApplication>

#include "ui/booklet/Page.h"

namespace floodline {
namespace {

struct FrontText {
    Q_DECLARE_TR_FUNCTIONS(Booklet)
};

constexpr TextStyle kFieldLabelStyle{62, false, kMuted};
constexpr TextStyle kFieldStyle{95};
constexpr double kFieldHeight = 38 * kPoint;

struct TitleBox {
    QString label, value;
    double share = 0.0;  ///< of the row's width
};

/// At most `most` lines, of which the last is shortened if need be.
void addFewLines(Flow& flow, QPointF at, const QString& text, TextStyle style, double width, qsizetype most) {
    QStringList lines = flow.type().wrapped(oneLine(text), style, width);
    if (lines.size() > most) {
        lines[most - 1] = flow.type().elided(lines.mid(most - 1).join(' '), style, width);
        lines.resize(most);
    }
    for (const QString& line : lines) {
        flow.addText(at.x(), at.y(), line, style);
        at.ry() += style.leading();
    }
}

void flowFewLines(Flow& flow, const QString& text, TextStyle style, qsizetype most) {
    const QRectF area = flow.area();
    addFewLines(flow, {area.left(), flow.y()}, text, style, area.width(), most);
    const qsizetype lines = std::min(most, flow.type().wrapped(oneLine(text), style, area.width()).size());
    flow.advance(static_cast<double>(lines) * style.leading());
}

/// A row of boxes, which can be filled in by hand where they are empty.
void flowFields(Flow& flow, const std::vector<TitleBox>& fields) {
    const QRectF area = flow.area();
    const double pad = 5 * kPoint;
    const auto rule = [&](QPointF from, QPointF to) { flow.add(RuleItem{{from, to}, 0.5 * kPoint, kMuted}); };
    QRectF box(area.left(), flow.y(), 0, kFieldHeight);
    rule(box.topLeft(), box.bottomLeft());
    for (const TitleBox& field : fields) {
        box = {box.right(), box.top(), field.share * area.width(), kFieldHeight};
        rule(box.topLeft(), box.topRight());
        rule(box.topRight(), box.bottomRight());
        rule(box.bottomLeft(), box.bottomRight());
        flow.addText(box.left() + pad, box.top() + 0.6 * pad, field.label, kFieldLabelStyle);
        const double width = box.width() - 2 * pad;
        const bool fits = flow.type().width(field.value, kFieldStyle) <= width;
        addFewLines(flow, box.topLeft() + QPointF(pad, (fits ? 16 : 13) * kPoint), field.value,
                    fits ? kFieldStyle : TextStyle{75}, width, 2);
    }
    flow.advance(kFieldHeight);
}

void flowSignatures(Flow& flow, const Imprint& imprint) {
    flowFields(flow, {{FrontText::tr("Document"), imprint.documentNumber, 0.4},
                      {FrontText::tr("Revision"), imprint.revision, 0.38},
                      {FrontText::tr("Date"), imprint.date, 0.22}});
    flow.advance(10 * kPoint);
    for (const TitleBox& signer : {TitleBox{FrontText::tr("Prepared by"), imprint.preparedBy, 0.4},
                                   TitleBox{FrontText::tr("Checked by"), imprint.checkedBy, 0.4},
                                   TitleBox{FrontText::tr("Approved by"), imprint.approvedBy, 0.4}}) {
        flowFields(flow, {signer, {FrontText::tr("Signature"), {}, 0.38}, {FrontText::tr("Date"), {}, 0.22}});
    }
}

void flowContentsEntry(Flow& flow, const ContentsEntry& entry) {
    const bool isSection = !entry.number.isEmpty();
    const TextStyle style = isSection ? TextStyle{90, true} : TextStyle{75};
    const QRectF area = flow.area();
    if (isSection) flow.skip(6 * kPoint);
    flow.need((isSection ? 3 : 1) * style.leading());
    const double left = area.left() + 22 * kPoint;
    const double numbersStart = area.right() - 30 * kPoint;
    const QString title = flow.type().elided(oneLine(entry.title), style, numbersStart - left - 12 * kPoint);
    const double baseline = flow.y() + style.baseline();
    flow.addText(area.left(), flow.y(), entry.number, style);
    flow.addText(left, flow.y(), title, style);
    flow.add(RuleItem{{left + flow.type().width(title, style) + 5 * kPoint, baseline, numbersStart, baseline},
                      0.3 * kPoint});
    flow.addText(area.right(), flow.y(), QString::number(entry.page + 1), style, Qt::AlignRight);
    flow.advance(style.leading());
}

QString issueLine(const Imprint& imprint) {
    QStringList parts{imprint.program, imprint.date, imprint.documentNumber};
    if (!imprint.fingerprint.isEmpty()) parts.insert(1, FrontText::tr("Inputs %1").arg(imprint.fingerprint));
    if (!imprint.revision.isEmpty()) parts << FrontText::tr("Revision %1").arg(imprint.revision);
    parts.removeAll(QString());
    return oneLine(parts.join("  ·  "));
}

/// A line with one text at each margin. They share its width if both are long.
void addMarginLine(Type& type, Page& page, double baseline, TextItem left, TextItem right) {
    const QRectF area = textArea(page.size);
    const double space = area.width() - 14 * kPoint;
    right.text = type.elided(right.text, right.style, std::max(0.6 * space, space - type.width(left.text, left.style)));
    const double rightWidth = type.width(right.text, right.style);
    left.text = type.elided(left.text, left.style, space - rightWidth);
    left.at = {qRound(area.left()), qRound(baseline)};
    right.at = {qRound(area.right() - rightWidth), qRound(baseline)};
    page.items.emplace_back(std::move(left));
    page.items.emplace_back(std::move(right));
}

}  // namespace

Page titlePage(Type& type, const Imprint& imprint, QSizeF paper) {
    Flow flow(type, paper);
    const QRectF area = flow.area();
    flowFewLines(flow, imprint.company, {120, true, kMuted}, 2);
    flow.advance(70 * kPoint);
    flow.add(ShadeItem{{area.left(), flow.y(), 56 * kPoint, 3.5 * kPoint}, kAccent});
    flow.advance(16 * kPoint);
    const TextStyle large{280, true, kAccent};
    flowFewLines(flow, imprint.ship,
                 type.width(imprint.ship, large) < 1.7 * area.width() ? large : TextStyle{180, true, kAccent}, 3);
    flow.advance(4 * kPoint);
    flowFewLines(flow, imprint.title, {160}, 1);
    flow.advance(6 * kPoint);
    flowFewLines(flow, imprint.scope, {90, false, kMuted}, 2);
    for (const TitleFinding& finding : imprint.findings) {
        flow.advance(6 * kPoint);
        flowFewLines(flow, finding.text, {100, true, finding.verdict == RuleVerdict::Pass ? kAccent : kWarningColour},
                     3);
    }

    const double signatures = area.bottom() - 4 * kFieldHeight - 60 * kPoint;
    const QRectF middle(QPointF(area.left(), flow.y() + 24 * kPoint), QPointF(area.right(), signatures - 24 * kPoint));
    if (imprint.picture.paint) {
        QRectF rect = middle;
        rect.setHeight(std::min(middle.height(), imprint.picture.height(middle.size(), type.ink())));
        rect.moveCenter(middle.center());
        flow.add(PictureItem{rect, std::make_shared<const Picture>(imprint.picture)});
    }
    flow.advance(signatures - flow.y());
    flowSignatures(flow, imprint);
    flow.advance(10 * kPoint);
    flowFewLines(flow, imprint.notice, {70, false, kMuted}, 4);
    return flow.takePages().front();
}

std::vector<Page> contentsPages(Type& type, const std::vector<ContentsEntry>& entries, QSizeF paper) {
    Flow flow(type, paper);
    flow.setSubject(FrontText::tr("Contents"), true);
    flow.addLines(FrontText::tr("Contents"), kSectionStyle, flow.area().left(), flow.area().width());
    flow.advance(4 * kPoint);
    for (const ContentsEntry& entry : entries) flowContentsEntry(flow, entry);
    return flow.takePages();
}

void addHeadsAndFeet(Type& type, const Imprint& imprint, std::vector<Page>& pages) {
    constexpr TextStyle kSigns{56, false, kMuted};
    constexpr TextStyle kMargin{68, false, kMuted};
    const QString issue = issueLine(imprint);
    for (std::size_t i = 0; i < pages.size(); ++i) {
        Page& page = pages[i];
        const QRectF area = textArea(page.size);
        const auto rule = [&](double y) { page.items.emplace_back(RuleItem{{area.left(), y, area.right(), y}}); };
        if (i > 0) {
            addMarginLine(type, page, area.top() - 20 * kPoint, {{}, oneLine(imprint.ship), {75, true, kAccent}},
                          {{}, oneLine(page.subject), {75, false, kMuted}});
            rule(area.top() - 15 * kPoint);
        }
        double y = area.bottom() + 10 * kPoint;
        rule(y);
        for (const QString& line : type.wrapped(imprint.signs, kSigns, area.width())) {
            y += kSigns.leading();
            page.items.emplace_back(TextItem{{qRound(area.left()), qRound(y)}, line, kSigns});
        }
        const QString number = FrontText::tr("Page %1 of %2").arg(i + 1).arg(pages.size());
        addMarginLine(type, page, y + 11 * kPoint, {{}, issue, kMargin}, {{}, number, {68}});
        page.items.shrink_to_fit();
    }
}

}  // namespace floodline
