#include "ui/canvas/canvas_accessibility.h"

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/card_order.h"
#include "ui/document/editor.h"

#include <QAccessibleWidget>
#include <QWindow>

#include <algorithm>

namespace netloom::ui {
namespace {

class AccessibleCard final : public QAccessibleInterface, public QAccessibleActionInterface
{
public:
    AccessibleCard(CanvasView &view, ResourceId id)
        : m_view(view)
        , m_id(id)
    {}

    ResourceId id() const { return m_id; }

    bool isValid() const override { return element(); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return m_view.window()->windowHandle(); }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(&m_view); }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*type*/, const QString & /*text*/) override {}

    QString text(QAccessible::Text type) const override
    {
        if (type == QAccessible::Name && isValid())
            return name();
        if (type != QAccessible::Description)
            return {};
        QStringList messages;
        for (const rules::Finding &finding : findings())
            messages << finding.message;
        return messages.join(' ');
    }

    QRect rect() const override
    {
        const QRect shown = m_view.inViewport(scene().diagram().rectOf(m_id));
        return {m_view.viewport()->mapToGlobal(shown.topLeft()), shown.size()};
    }

    QAccessible::State state() const override
    {
        const QList<ResourceId> &selection = m_view.bench().editor.selection();
        const layout::Card *card = scene().diagram().cardOf(m_id);
        QAccessible::State state;
        state.focusable = true;
        state.selectable = true;
        state.selected = selection.contains(m_id);
        state.focused = m_view.hasFocus() && selection.endsWith(m_id);
        state.offscreen = !card || !m_view.inViewport(card->rect).intersects(m_view.viewport()->rect());
        if (card && card->id == m_id && card->isCollapsible()) {
            state.expandable = true;
            state.collapsed = card->isCollapsed;
            state.expanded = !card->isCollapsed;
        }
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this)
                                                    : nullptr;
    }

    QStringList actionNames() const override { return {setFocusAction(), pressAction(), showMenuAction()}; }
    QStringList keyBindingsForAction(const QString & /*name*/) const override { return {}; }

    void doAction(const QString &name) override
    {
        if (!isValid())
            return;
        m_view.bench().editor.setSelection({m_id});
        m_view.reveal(m_id);
        m_view.setFocus();
        if (name == pressAction())
            emit m_view.editRequested(m_id);
        else if (name == showMenuAction())
            m_view.showMenu();
    }

private:
    const CanvasScene &scene() const { return m_view.bench().scene; }
    const Element *element() const { return scene().network().find(m_id); }

    QList<rules::Finding> findings() const
    {
        QList<rules::Finding> own = m_view.bench().editor.analysis().findings;
        own.removeIf([this](const rules::Finding &finding) { return finding.resource != m_id; });
        return own;
    }

    /// "Subnet, nodes, 10.20.0.0/22, in “spoke”, 1 error".
    QString name() const
    {
        const Element &own = *element();
        QStringList parts{own.kind->label,
                          own.kind == &kinds::note() ? own.text(keys::text).text : own.name.text};
        for (const Text &range : own.texts(keys::addresses))
            parts << range.text;
        if (const Element *holder = scene().network().find(cardAround(scene(), m_id)))
            parts << Tr::tr("in “%1”").arg(holder->name.text);
        if (!own.isDesigned())
            parts << Tr::tr("exists already");
        else if (own.isImplied())
            parts << Tr::tr("added by default");
        const QList<rules::Finding> problems = findings();
        if (const auto count =
                std::ranges::count(problems, rules::Severity::Error, &rules::Finding::severity))
            parts << Tr::tr("%n error(s)", nullptr, int(count));
        if (const auto count =
                std::ranges::count(problems, rules::Severity::Warning, &rules::Finding::severity))
            parts << Tr::tr("%n warning(s)", nullptr, int(count));
        return parts.join(", ");
    }

    CanvasView &m_view;
    ResourceId m_id;
};

/// Its children are the cards, and then the widgets that float above them.
class AccessibleCanvas final : public QAccessibleWidget
{
public:
    explicit AccessibleCanvas(CanvasView &view)
        : QAccessibleWidget(&view, QAccessible::List)
        , m_view(view)
        , m_watching(QObject::connect(&view.bench().scene, &CanvasScene::diagramChanged, &view,
                                      [this] { forget(); }))
    {}

    ~AccessibleCanvas() override
    {
        QObject::disconnect(m_watching);
        for (const QAccessible::Id card : std::as_const(m_cards))
            QAccessible::deleteAccessibleInterface(card);
    }

    Q_DISABLE_COPY_MOVE(AccessibleCanvas)

    QAccessibleInterface *cardFor(ResourceId id) const
    {
        if (!m_cards.contains(id))
            m_cards.insert(id, QAccessible::registerAccessibleInterface(new AccessibleCard(m_view, id)));
        return QAccessible::accessibleInterface(m_cards.value(id));
    }

    int childCount() const override { return cardCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0)
            return nullptr;
        return index < cardCount() ? cardFor(order().at(index))
                                   : QAccessibleWidget::child(index - cardCount());
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        if (const auto *card = dynamic_cast<const AccessibleCard *>(child))
            return int(order().indexOf(card->id()));
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : cardCount() + index;
    }

    QAccessibleInterface *childAt(int x, int y) const override
    {
        const QPoint point = m_view.mapFromGlobal(QPoint(x, y));
        if (QWidget *floating = m_view.childAt(point); floating && floating != m_view.viewport())
            return QAccessible::queryAccessibleInterface(floating);
        const ResourceId id = m_view.bench().scene.hitAt(m_view.scenePointAt(point), 0).id;
        return id ? cardFor(id) : nullptr;
    }

    QAccessibleInterface *focusChild() const override
    {
        const QList<ResourceId> &selection = m_view.bench().editor.selection();
        return m_view.hasFocus() && !selection.isEmpty() ? cardFor(selection.last())
                                                         : QAccessibleWidget::focusChild();
    }

private:
    int cardCount() const { return int(order().size()); }

    const QList<ResourceId> &order() const
    {
        if (m_order.isEmpty())
            collect({});
        return m_order;
    }

    void collect(ResourceId holder) const
    {
        for (const ResourceId part : partsOf(m_view.bench().scene, holder)) {
            m_order << part;
            collect(part);
        }
    }

    void forget()
    {
        m_order.clear();
        for (const ResourceId id : m_cards.keys()) {
            if (!m_view.bench().scene.network().find(id))
                QAccessible::deleteAccessibleInterface(m_cards.take(id));
        }
    }

    CanvasView &m_view;
    QMetaObject::Connection m_watching;
    mutable QList<ResourceId> m_order; ///< Worked out only when a screen reader asks.
    mutable QHash<ResourceId, QAccessible::Id> m_cards;
};

QAccessibleInterface *createAccessibleCanvas(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<CanvasView *>(object);
    return view ? new AccessibleCanvas(*view) : nullptr;
}

} // namespace

void installCanvasAccessibility()
{
    QAccessible::installFactory(createAccessibleCanvas);
}

void announceFocus(CanvasView &view, ResourceId id)
{
    if (!QAccessible::isActive())
        return;
    if (const auto *canvas = dynamic_cast<AccessibleCanvas *>(QAccessible::queryAccessibleInterface(&view))) {
        QAccessibleEvent event(canvas->cardFor(id), QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace netloom::ui
