#include "ui/canvas/canvas_scene.h"

#include "core/kinds/clouds.h"
#include "core/kinds/keys.h"
#include "core/layout/lines.h"
#include "core/layout/wording.h"
#include "ui/canvas/line_item.h"
#include "ui/canvas/mark_layer.h"
#include "ui/document/editor.h"

#include <QGraphicsView>

#include <algorithm>

namespace netloom::ui {
namespace {

QString defaultsOf(const Element &element)
{
    if (element.isImplied())
        return CanvasScene::tr("%1 adds this by default. Editing it writes it out.")
            .arg(providerOf(*element.kind));
    QStringList labels;
    for (const Field &field : element.kind->fields) {
        if (element.isImplied(field.key) && field.key != keys::vnet)
            labels << field.label;
    }
    return labels.isEmpty() ? QString()
                            : CanvasScene::tr("%2 adds its defaults for: %1.")
                                  .arg(labels.join(", "), providerOf(*element.kind));
}

bool isInVnet(const layout::Diagram &diagram, const layout::Card &card)
{
    const layout::Card *holder = diagram.cardOf(card.holder);
    return holder && (holder->shape == layout::Card::Shape::Vnet || isInVnet(diagram, *holder));
}

bool isOnALine(const layout::Diagram &diagram, ResourceId id)
{
    return std::ranges::any_of(diagram.peerings,
                               [id](const layout::Line &line) { return line.peerings.contains(id); });
}

} // namespace

CanvasScene::CanvasScene(const Editor &editor, QObject *parent, layout::Controls controls)
    : QGraphicsScene(parent)
    , m_editor(editor)
    , m_arranger(m_lettering.measure(), controls)
    , m_marks(new MarkLayer(m_diagram, m_lettering))
{
    addItem(m_marks);
    connect(&editor, &Editor::designChanged, this, [this] { m_isBehind = true; });
    connect(&editor, &Editor::networkResolved, this, [this] {
        m_isBehind = true; // Also if only variables have changed.
        catchUp();
    });
    connect(&editor, &Editor::analysisChanged, this, &CanvasScene::showAnalysis);
    connect(&editor, &Editor::selectionChanged, this, &CanvasScene::showSelection);
    connect(&editor, &Editor::documentReplaced, this, [this] { setCollapsed({}); });
    showAnalysis();
}

void CanvasScene::catchUp()
{
    if (m_isBehind)
        showNetwork(m_editor.currentNetwork());
    m_isBehind = false;
}

void CanvasScene::showAnalysis()
{
    m_findings = m_editor.analysis().findings;
    m_isBehind = !m_editor.isAnalysisCurrent();
    showNetwork(m_editor.analysis().network);
}

void CanvasScene::showNetwork(const Network &network)
{
    const bool isSame =
        network.variables() == m_network.variables() && network.design() == m_network.design();
    m_network = network;
    // After an undo, the id of what has left goes to the next thing that is drawn.
    m_collapsed.removeIf([&](ResourceId id) { return !network.find(id); });
    if (isSame)
        showFindings();
    else
        arrange();
}

void CanvasScene::setCollapsed(const QSet<ResourceId> &ids)
{
    if (std::exchange(m_collapsed, ids) != ids)
        arrange();
}

void CanvasScene::setCollapsed(ResourceId id, bool isCollapsed)
{
    catchUp();
    const Element *element = m_network.find(id);
    if (element && (element->kind->layer == Kind::Layer::Group || element->as<AddressSpace>()))
        setCollapsed(isCollapsed ? m_collapsed + QSet{id} : m_collapsed - QSet{id});
}

void CanvasScene::expandTo(ResourceId id)
{
    catchUp();
    QSet<ResourceId> remaining = m_collapsed;
    const Element *element = m_network.find(id);
    while (element && (element = layout::holderOf(*element)))
        remaining.remove(element->id);
    setCollapsed(remaining);
}

void CanvasScene::arrange()
{
    const layout::Diagram earlier = std::exchange(m_diagram, m_arranger.arrange(m_network, m_collapsed));
    if (!m_diagram.hasGeometryOf(earlier)) {
        qDeleteAll(std::exchange(m_links, {}));
        update(); // Handles and a trace's path follow the cards too, and are no items.
    }
    updateCards();
    m_marks->followDiagram();
    showFindings();
    showSelection();
    emit diagramChanged();
}

void CanvasScene::updateCards()
{
    for (auto item = m_cards.begin(); item != m_cards.end();) {
        const layout::Card *card = m_diagram.cardOf(item.key());
        if (card && card->id == item.key()) {
            ++item;
            continue;
        }
        delete *item;
        item = m_cards.erase(item);
    }
    for (const layout::Card &card : std::as_const(m_diagram.cards)) {
        CardItem *&item = m_cards[card.id];
        if (!item)
            item = new CardItem(m_lettering);
        item->setCard(card, isInVnet(m_diagram, card));
        if (!item->scene())
            addItem(item);
    }
}

void CanvasScene::showFindings()
{
    m_problems = ProblemIndex(m_findings, m_diagram);
    for (const layout::Card &card : std::as_const(m_diagram.cards))
        m_cards.value(card.id)->setProblems(m_problems.problemsOf(card));
    updatePeerings();
    emit itemsUpdated();
}

void CanvasScene::resize(QList<LineItem *> &items, qsizetype count)
{
    while (items.size() > count)
        delete items.takeLast();
    while (items.size() < count)
        addItem(items.emplaceBack(new LineItem(m_lettering)));
}

void CanvasScene::updatePeerings()
{
    resize(m_peerings, m_diagram.peerings.size());
    for (qsizetype index = 0; index < m_peerings.size(); ++index) {
        const layout::Line &line = m_diagram.peerings.at(index);
        m_peerings[index]->setLine(line, m_problems.worstOf(line.peerings));
    }
}

void CanvasScene::showSelection()
{
    const QList<ResourceId> &selection = m_editor.selection();
    QSet<ResourceId> chosen(selection.begin(), selection.end());
    for (const ResourceId id : selection) {
        if (const layout::Card *card = m_diagram.cardOf(id);
            card && card->id != id && !isOnALine(m_diagram, id))
            chosen << card->id;
    }
    for (const layout::Card &card : std::as_const(m_diagram.cards)) {
        QList<ResourceId> ids;
        card.forEachShown([&](ResourceId id) {
            if (chosen.contains(id))
                ids << id;
        });
        m_cards.value(card.id)->setChosen(ids);
    }
    for (LineItem *item : std::as_const(m_peerings))
        item->setChosen(
            std::ranges::any_of(item->line().peerings, [&](ResourceId id) { return chosen.contains(id); }));
    showLinks();
}

void CanvasScene::showLinks()
{
    constexpr qsizetype mostWithLinks = 4; // Beyond that, lines hide more than they show.
    QList<layout::Line> lines;
    if (m_editor.selection().size() <= mostWithLinks) {
        for (const LineItem *item : std::as_const(m_links))
            lines << item->line();
        lines = layout::linkLines(m_diagram, m_network, m_editor.selection(), lines);
    }
    resize(m_links, lines.size());
    for (qsizetype index = 0; index < lines.size(); ++index)
        m_links[index]->setLine(lines[index]);
}

Detail CanvasScene::shownDetail() const
{
    return views().isEmpty() ? Detail::Full : detailAt(views().constFirst()->transform().m11());
}

CanvasScene::Hit CanvasScene::hitAt(QPoint point, int tolerance) const
{
    const Detail detail = shownDetail();
    const layout::Card *card = m_diagram.cardAt(point);
    while (detail == Detail::Networks && card && isInVnet(m_diagram, *card))
        card = m_diagram.cardOf(card->holder);
    const ResourceId cardId = card ? card->id : ResourceId();

    const layout::Line *hitLine = nullptr;
    for (const layout::Line &line : m_diagram.peerings) {
        // Several may share a trunk, but a label belongs to one.
        if (line.label.rect.contains(point) || (!hitLine && line.passesNear(point, tolerance)))
            hitLine = &line;
    }
    if (hitLine) {
        const auto distanceTo = [point](QPoint end) { return (end - point).manhattanLength(); };
        const bool isNearerStart =
            hitLine->label.rect.contains(point)
            || distanceTo(hitLine->points.first()) <= distanceTo(hitLine->points.last());
        return {Hit::Part::Line, isNearerStart ? hitLine->peerings.first() : hitLine->peerings.last(),
                cardId};
    }
    if (!card)
        return {};
    if (detail != Detail::Full)
        return {Hit::Part::Card, cardId, cardId};

    const QPoint local = point - card->rect.topLeft();
    if (card->face.fold.contains(local))
        return {Hit::Part::Fold, cardId, cardId};
    for (const layout::Badge &badge : card->face.badges) {
        if (badge.id && badge.rect.contains(local))
            return {Hit::Part::Badge, badge.id, cardId};
    }
    for (const layout::Row &row : card->face.rows) {
        // Those of a collapsed group cover it, and would leave nothing to take it by.
        if (row.rect.contains(local) && !card->isCollapsed)
            return {Hit::Part::Row, row.id, cardId};
    }
    return {card->face.addTile.contains(local) ? Hit::Part::AddTile : Hit::Part::Card, cardId, cardId};
}

QString CanvasScene::toolTipFor(ResourceId id) const
{
    constexpr qsizetype mostProblems = 6;
    const Element *element = m_network.find(id);
    if (!element)
        return {};
    QString tip =
        QStringLiteral("<p style='white-space:pre'><b>%1</b>  %2</p>")
            .arg(element->name.text.left(200).toHtmlEscaped(), element->kind->label.toHtmlEscaped());
    const auto addParagraph = [&tip](const QString &text) { tip += "<p>" + text.toHtmlEscaped() + "</p>"; };
    for (const QString &text : m_marks->textsFor(id))
        addParagraph(text);
    if (const QString defaults = defaultsOf(*element); !defaults.isEmpty())
        addParagraph(defaults);
    const QList<rules::Finding> problems = m_problems.findingsOf(id);
    for (const rules::Finding &finding : problems.mid(0, mostProblems))
        addParagraph(finding.message);
    if (problems.size() > mostProblems)
        addParagraph(tr("The problem list has %n more.", nullptr, int(problems.size() - mostProblems)));
    return tip;
}

void CanvasScene::lift(const QList<ResourceId> &ids, QPoint offset)
{
    m_marks->hide();
    QSet<ResourceId> lifted;
    for (QList<ResourceId> pending = ids; !pending.isEmpty();) {
        const ResourceId id = pending.takeLast();
        if (CardItem *item = m_cards.value(id)) {
            item->setLifted(offset);
            lifted << id;
            pending << m_diagram.contentsOf(id);
        }
    }
    for (LineItem *item : m_peerings + m_links)
        item->setVisible(!lifted.contains(item->line().from) && !lifted.contains(item->line().to));
}

bool CanvasScene::isLifting() const
{
    return !m_marks->isVisible();
}

void CanvasScene::setWelcome(ResourceId id, Welcome welcome)
{
    if (CardItem *item = m_cards.value(id))
        item->setWelcome(welcome);
}

void CanvasScene::settle()
{
    m_marks->show();
    for (CardItem *item : std::as_const(m_cards)) {
        item->setLifted(std::nullopt);
        item->setWelcome(Welcome::None);
    }
    for (LineItem *item : m_peerings + m_links)
        item->show();
}

} // namespace netloom::ui
