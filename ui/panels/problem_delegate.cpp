#include "ui/panels/problem_delegate.h"

#include "ui/panels/problem_model.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace netloom::ui {
namespace {

constexpr int columnGap = 12;
constexpr int rowPadding = 5;

/// Breaks the text once if it is wider than `width`, and elides what then still does not fit. Only at a
/// space: Qt would also break a placeholder or a range in two.
QString onTwoLines(const QString &text, const QFontMetrics &metrics, int width)
{
    QStringList words = text.simplified().split(' ');
    QString first = words.takeFirst();
    while (!words.isEmpty() && metrics.horizontalAdvance(first + ' ' + words.first()) <= width)
        first += ' ' + words.takeFirst();
    first = metrics.elidedText(first, Qt::ElideRight, width);
    return words.isEmpty() ? first
                           : first + '\n' + metrics.elidedText(words.join(' '), Qt::ElideRight, width);
}

} // namespace

ProblemDelegate::Parts ProblemDelegate::partsOf(const QRect &row, const QFontMetrics &metrics,
                                                const QModelIndex &index)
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
    parts.resource = takeLeft(std::clamp(row.width() / 6, 90, 240));
    const QStringList fixes = index.data(ProblemModel::FixesRole).toStringList();
    if (fixes.size() > 1)
        parts.moreFixes = takeRight(22);
    if (!fixes.isEmpty())
        parts.fix = takeRight(std::min(metrics.horizontalAdvance(fixes.first()) + 2, row.width() / 4));
    parts.message = rest.adjusted(0, 0, -columnGap, 0);
    return parts;
}

void ProblemDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const Colors &colors = Colors::of(option.palette);
    const QFontMetrics &metrics = option.fontMetrics;
    const Parts parts = partsOf(option.rect, metrics, index);
    painter->save();
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, colors.tinted(colors.accent));
    else if (option.state & QStyle::State_MouseOver)
        painter->fillRect(option.rect, colors.canvas);
    const QString waiver = index.data(ProblemModel::WaiverRole).toString().simplified();
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, parts.icon, Qt::AlignCenter, waiver.isEmpty() ? QIcon::Normal : QIcon::Disabled);

    painter->setFont(option.font);
    painter->setPen(colors.mutedText);
    painter->drawText(parts.resource, Qt::AlignBottom | Qt::TextSingleLine,
                      metrics.elidedText(index.data(ProblemModel::PlaceRole).toString(), Qt::ElideMiddle,
                                         parts.resource.width()));
    if (!parts.fix.isEmpty()) {
        const QString label = index.data(ProblemModel::FixesRole).toStringList().first();
        painter->setPen(colors.accent);
        painter->drawText(parts.fix, Qt::AlignRight | Qt::AlignVCenter,
                          onTwoLines(label, metrics, parts.fix.width()));
    }
    if (!parts.moreFixes.isEmpty())
        actionIcon("collapse").paint(painter, parts.moreFixes.adjusted(6, 0, 0, 0));
    const QString message = index.data().toString();
    const auto fitted = [&](const QString &line) {
        return metrics.elidedText(line.simplified(), Qt::ElideRight, parts.message.width());
    };
    painter->setPen(waiver.isEmpty() ? colors.text : colors.mutedText);
    painter->drawText(parts.message, Qt::AlignVCenter,
                      waiver.isEmpty() ? onTwoLines(message, metrics, parts.message.width())
                                       : fitted(message) + '\n' + fitted(tr("Waived: %1").arg(waiver)));

    QFont strong = option.font;
    strong.setWeight(QFont::DemiBold);
    painter->setFont(strong);
    painter->drawText(parts.resource, Qt::AlignTop | Qt::TextSingleLine,
                      QFontMetrics(strong).elidedText(index.data(ProblemModel::ResourceRole).toString(),
                                                      Qt::ElideMiddle, parts.resource.width()));
    painter->restore();
}

QSize ProblemDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {0, 2 * (option.fontMetrics.lineSpacing() + rowPadding)};
}

} // namespace netloom::ui
