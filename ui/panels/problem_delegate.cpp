#include "ui/panels/problem_delegate.h"

#include "ui/panels/problem_model.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QFileInfo>
#include <QPainter>
#include <QPixmapCache>

#include <algorithm>

namespace netloom::ui {
namespace {

constexpr int columnGap = 12;
constexpr int rowPadding = 5;

/// Breaks the text once if it is wider than `width`, and elides what then still does not fit. Only at a
/// space: Qt would also break a placeholder or a range in two.
QString onTwoLines(const QString &text, const QFontMetrics &metrics, int width)
{
    const QString whole = text.simplified();
    QString fitted = metrics.elidedText(whole, Qt::ElideRight, width);
    const qsizetype space = fitted == whole ? -1 : whole.lastIndexOf(' ', fitted.size() - 1);
    if (space < 0)
        return fitted;
    return whole.first(space) + '\n' + metrics.elidedText(whole.sliced(space + 1), Qt::ElideRight, width);
}

QString withEachLineElided(const QString &text, const QFontMetrics &metrics, int width)
{
    QStringList lines = text.split('\n');
    for (QString &line : lines)
        line = metrics.elidedText(line, Qt::ElideRight, width);
    return lines.join('\n');
}

QString fittedName(const QString &name, const QFontMetrics &metrics, int width)
{
    return metrics.elidedText(name.simplified(), Qt::ElideMiddle, width);
}

/// A long file name first loses its extension and then its end, and never its line.
QString fittedPlace(const QString &place, const QFontMetrics &metrics, int width)
{
    const qsizetype colon = place.lastIndexOf(':');
    if (colon < 0 || metrics.horizontalAdvance(place) <= width)
        return metrics.elidedText(place, Qt::ElideMiddle, width);
    const QString line = place.sliced(colon);
    return metrics.elidedText(QFileInfo(place.first(colon)).completeBaseName(), Qt::ElideRight,
                              width - metrics.horizontalAdvance(line))
           + line;
}

/// All that decides how a row looks.
QString lookOf(const QStyleOptionViewItem &option, const QModelIndex &index, qreal pixelRatio)
{
    QStringList parts{"problem", option.font.key(), QString::number(pixelRatio)};
    for (const qint64 number :
         {qint64(option.rect.width()), qint64(option.rect.height()),
          qint64(option.palette.base().color().rgb()), qint64(Colors::of(option.palette).accent.rgb()),
          qint64(option.state & (QStyle::State_Selected | QStyle::State_MouseOver)),
          index.data(ProblemModel::SeverityRole).toLongLong()})
        parts << QString::number(number);
    for (const int role : std::initializer_list<int>{Qt::DisplayRole, ProblemModel::ResourceRole,
                                                     ProblemModel::PlaceRole, ProblemModel::WaiverRole})
        parts << index.data(role).toString();
    return (parts + index.data(ProblemModel::FixesRole).toStringList()).join(QChar::Null);
}

} // namespace

ProblemDelegate::Parts ProblemDelegate::partsOf(const QRect &row, const QFont &font, const QModelIndex &index)
{
    QRect rest = row.adjusted(columnGap + 2, rowPadding, -columnGap, -rowPadding);
    const auto takeLeft = [&rest](int width) {
        const QRect taken(rest.topLeft(), QSize(width, rest.height()));
        rest.setLeft(taken.right() + columnGap);
        return taken;
    };
    const auto takeRight = [&rest](int width) {
        rest.setWidth(rest.width() - width);
        return QRect(rest.right() + 1, rest.top(), width, rest.height());
    };

    Parts parts;
    parts.icon = takeLeft(18);
    parts.resource = takeLeft(std::clamp(row.width() / 5, 90, 260));
    const QStringList fixes = index.data(ProblemModel::FixesRole).toStringList();
    if (fixes.size() > 1)
        parts.moreFixes = takeRight(22);
    if (!fixes.isEmpty())
        parts.fix =
            takeRight(std::min(QFontMetrics(font).horizontalAdvance(fixes.first()) + 2, row.width() / 4));
    parts.message = rest.adjusted(0, 0, -columnGap, 0);
    return parts;
}

/// A new problem moves every row below it, and their text would take a tenth of a frame to draw again.
void ProblemDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const qreal pixelRatio = painter->device()->devicePixelRatio();
    const QString look = lookOf(option, index, pixelRatio);
    QPixmap row;
    if (!QPixmapCache::find(look, &row)) {
        row = QPixmap(option.rect.size() * pixelRatio);
        row.setDevicePixelRatio(pixelRatio);
        row.fill(option.palette.base().color());
        QPainter rowPainter(&row);
        rowPainter.translate(-option.rect.topLeft());
        paintRow(rowPainter, option, index);
        rowPainter.end();
        QPixmapCache::insert(look, row);
    }
    painter->drawPixmap(option.rect.topLeft(), row);
}

void ProblemDelegate::paintRow(QPainter &painter, const QStyleOptionViewItem &option,
                               const QModelIndex &index)
{
    const Colors &colors = Colors::of(option.palette);
    const Parts parts = partsOf(option.rect, option.font, index);
    const auto write = [&](const QRect &rect, Qt::Alignment alignment, const QString &text, auto fit) {
        painter.drawText(rect, int(alignment) | Qt::TextDontClip,
                         fit(text, painter.fontMetrics(), rect.width()));
    };
    if (option.state & QStyle::State_Selected)
        painter.fillRect(option.rect, colors.tinted(colors.accent));
    else if (option.state & QStyle::State_MouseOver)
        painter.fillRect(option.rect, colors.canvas);
    const QString waiver = index.data(ProblemModel::WaiverRole).toString().simplified();
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(&painter, parts.icon, Qt::AlignCenter, waiver.isEmpty() ? QIcon::Normal : QIcon::Disabled);

    painter.setPen(colors.mutedText);
    painter.setFont(smallPrint(option.font));
    write(parts.resource, Qt::AlignBottom, index.data(ProblemModel::PlaceRole).toString().simplified(),
          fittedPlace);
    painter.setFont(option.font);
    if (!parts.fix.isEmpty()) {
        painter.setPen(colors.accent);
        write(parts.fix, Qt::AlignRight | Qt::AlignVCenter,
              index.data(ProblemModel::FixesRole).toStringList().first(), onTwoLines);
    }
    if (!parts.moreFixes.isEmpty())
        actionIcon("collapse").paint(&painter, parts.moreFixes.adjusted(6, 0, 0, 0));
    const QString message = index.data().toString().simplified();
    painter.setPen(waiver.isEmpty() ? colors.text : colors.mutedText);
    if (waiver.isEmpty())
        write(parts.message, Qt::AlignVCenter, message, onTwoLines);
    else
        write(parts.message, Qt::AlignVCenter, message + '\n' + tr("Waived: %1").arg(waiver),
              withEachLineElided);

    QFont strong = option.font;
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    write(parts.resource, Qt::AlignTop, index.data(ProblemModel::ResourceRole).toString(), fittedName);
}

QSize ProblemDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {0, 2 * (option.fontMetrics.lineSpacing() + rowPadding)};
}

} // namespace netloom::ui
