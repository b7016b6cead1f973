#include "ui/canvas/mark_layer.h"

#include <algorithm>

namespace netloom::ui {
namespace {

bool isPlanned(Mark::Type type)
{
    return type >= Mark::Type::Create && type <= Mark::Type::Delete;
}

} // namespace

MarkLayer::MarkLayer(const layout::Diagram &diagram, const Lettering &lettering)
    : m_diagram(diagram)
    , m_lettering(lettering)
{
    constexpr qreal aboveLines = 70;
    setFlag(ItemHasNoContents);
    setZValue(aboveLines);
}

void MarkLayer::setMarks(const QList<Mark> &marks)
{
    m_marks = marks;
    std::ranges::stable_sort(m_marks, std::greater(), &Mark::type);
    followDiagram();
}

void MarkLayer::setStandingMarks(const QList<Mark> &marks)
{
    m_standingMarks = marks;
    std::ranges::stable_sort(m_standingMarks, std::greater(), &Mark::type);
    followDiagram();
}

void MarkLayer::followDiagram()
{
    m_byPlace.clear();
    QList<ResourceId> places;
    for (const Mark &mark : std::as_const(m_marks.isEmpty() ? m_standingMarks : m_marks)) {
        const layout::Card *card = m_diagram.cardOf(mark.id);
        if (!card)
            continue;
        const ResourceId place = m_diagram.rectOf(mark.id) == card->rect ? card->id : mark.id;
        if (!m_byPlace.contains(place))
            places << place;
        m_byPlace[place] << mark;
    }

    QHash<ResourceId, MarkItem *> unused = std::exchange(m_items, {});
    for (const ResourceId place : std::as_const(places)) {
        MarkItem *item = unused.take(place);
        if (!item)
            item = new MarkItem(m_lettering, this);
        item->setContent(contentFor(place, m_byPlace.value(place)));
        m_items.insert(place, item);
    }
    qDeleteAll(unused);
}

MarkItem::Content MarkLayer::contentFor(ResourceId place, const QList<Mark> &marks) const
{
    MarkItem::Content content;
    locate(content, place);
    QList<Mark> cardless;
    std::optional<Mark::Type> own;
    for (const Mark &mark : marks) {
        if (mark.type == Mark::Type::Failed && content.failure.isEmpty()) {
            const bool isCardsOwn = mark.isAboutId && m_diagram.cardOf(place)->id == mark.id;
            content.failure = isCardsOwn ? mark.message : tr("%1: %2").arg(mark.label, mark.message);
            content.requestId = mark.requestId;
        }
        if (!mark.isAboutId) {
            cardless << mark;
            continue;
        }
        if (mark.id == place && !own)
            own = mark.type;
        // A new rule changes its security group, and does not make that new.
        if (!content.sign)
            content.sign = mark.id != place && isPlanned(mark.type) ? Mark::Type::Update : mark.type;
    }
    if (own && isPlanned(*own) && isPlanned(*content.sign))
        content.sign = own;
    if (!cardless.isEmpty()) {
        constexpr qsizetype longestName = 24;
        const QString name = cardless.first().label.section('/', -1);
        content.tagSign = cardless.first().type;
        content.tagText = cardless.size() == 1 && name.size() <= longestName
                              ? name
                              : tr("%n resource(s)", nullptr, int(cardless.size()));
    }
    return content;
}

void MarkLayer::locate(MarkItem::Content &content, ResourceId place) const
{
    const layout::Card &card = *m_diagram.cardOf(place);
    content.card = card.rect;
    content.size = card.id == place ? 22 : 15;
    content.centre = card.rect.topLeft() + QPoint(2, 2);
    if (card.id == place)
        return;
    const QRect rect = m_diagram.rectOf(place);
    const bool isRow = std::ranges::count(card.face.rows, place, &layout::Row::id) > 0;
    content.centre = isRow ? QPoint(card.rect.left(), rect.center().y() + 1) : rect.topLeft() + QPoint(1, 2);
    for (const layout::Line &line : m_diagram.peerings) {
        if (line.peerings.contains(place))
            content.centre = line.peerings.first() == place ? line.points.first() : line.points.last();
    }
}

const MarkItem::Content *MarkLayer::contentOf(ResourceId id) const
{
    const MarkItem *item = m_items.value(id);
    return item ? &item->content() : nullptr;
}

QStringList MarkLayer::textsFor(ResourceId id) const
{
    constexpr qsizetype mostShown = 6;
    const QList<Mark> marks = m_byPlace.value(id);
    QStringList texts;
    for (const Mark &mark : marks.mid(0, mostShown)) {
        texts << (mark.isAboutId && mark.id == id ? mark.title : tr("%1: %2").arg(mark.label, mark.title));
        if (!mark.message.isEmpty())
            texts << mark.message;
        if (!mark.requestId.isEmpty())
            texts << MarkItem::requestIdText(mark.requestId);
    }
    if (marks.size() > mostShown)
        texts << tr("And %n more.", nullptr, int(marks.size() - mostShown));
    return texts;
}

} // namespace netloom::ui
