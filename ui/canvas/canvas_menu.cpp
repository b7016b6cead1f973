#include "ui/canvas/canvas_menu.h"

#include "core/analysis/aws_elements.h"
#include "core/analysis/cluster_places.h"
#include "core/analysis/hosting.h"
#include "core/base/tr.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/card_texts.h"
#include "ui/canvas/kind_menu.h"
#include "ui/canvas/placing.h"
#include "ui/document/editor.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QMenu>

#include <algorithm>

namespace netloom::ui {
namespace {

/// Its label without its kind. A tab in that would start a shortcut.
QString menuTextOf(const Element &element)
{
    return withoutMnemonics(element.label.section('/', 1).simplified());
}

bool isJoined(const Element &a, const Element &b)
{
    if (const auto *vpc = a.as<Vpc>(); vpc && b.as<Vpc>())
        return vpc->peeringWith(*b.as<Vpc>()) != nullptr;
    if (const auto *vnet = a.as<Vnet>(), *other = b.as<Vnet>(); vnet && other)
        return vnet->peeringTo(*other) && other->peeringTo(*vnet);
    return hostOf(a) == &b || a.users.contains(&b) || b.users.contains(&a);
}

QString titleForJoining(const Element &element, const Element &receiver)
{
    if (receiver.kind->layer == Kind::Layer::Group)
        return Tr::tr("Move to &Group");
    if (receiver.kind == element.kind)
        return Tr::tr("Peer &With");
    const bool isHoused = element.kind->parent == receiver.kind->key || hostOf(element)
                          || element.kind->role == Kind::Role::Machines || element.as<KubeadmCluster>()
                          || element.as<PrivateEndpoint>();
    return isHoused ? Tr::tr("&Move To") : Tr::tr("Attac&h To");
}

class MenuBuilder
{
public:
    MenuBuilder(CanvasView &view, QMenu &menu, std::optional<QPoint> point)
        : m_view(view)
        , m_bench(view.bench())
        , m_menu(menu)
        , m_point(point)
        , m_selection(m_bench.editor.selection())
        , m_only(m_selection.size() == 1 ? m_bench.scene.network().find(m_selection.first()) : nullptr)
    {}

    void build()
    {
        addEditing();
        m_menu.addSeparator();
        addAdding();
        if (m_only) {
            addJoining();
            addDetaching();
            addIntegrating();
        }
        m_menu.addSeparator();
        addClipboard();
        m_menu.addSeparator();
        addViewing();
    }

private:
    /// The keys are only shown: the canvas and the window's menus answer to them.
    template<typename Slot>
    QAction *addCommand(const QString &text, const QKeySequence &keys, Slot slot)
    {
        const QString hint = keys.toString(QKeySequence::NativeText);
        return m_menu.addAction(hint.isEmpty() ? text : text + '\t' + hint, &m_view, slot);
    }

    /// The edit is worked out when it is chosen, and a refusal then says why.
    void addEdit(QMenu &menu, const QIcon &icon, const QString &text,
                 const std::function<Result<operations::Addition>(const Network &)> &edit)
    {
        menu.addAction(icon, text, &m_view,
                       [&bench = m_bench, edit] { bench.commit(edit(bench.scene.network())); });
    }

    void addEditing()
    {
        if (!m_only)
            return;
        addCommand(Tr::tr("&Edit"), Qt::Key_Return,
                   [&view = m_view, id = m_only->id] { emit view.editRequested(id); });
        const QList<CardText> texts = textsOf(m_bench.scene, m_only->id);
        if (!texts.isEmpty())
            addCommand(texts.first().isProse ? Tr::tr("Change the Te&xt") : Tr::tr("Re&name"), Qt::Key_F2,
                       &CanvasView::rename);
        if (texts.size() > 1)
            addCommand(Tr::tr("Change the &Ranges"), QKeyCombination(Qt::SHIFT, Qt::Key_F2),
                       &CanvasView::editRanges);
    }

    /// Filled when it opens, as each kind is tried out.
    void addAdding()
    {
        QMenu *menu = m_menu.addMenu(actionIcon("add"), Tr::tr("&Add"));
        const auto fill = [menu, &bench = m_bench, point = m_point,
                           target = m_only ? m_only->id : ResourceId()] {
            const Element *around = bench.scene.network().find(target);
            const bool isInCloud = around && around->kind->cloud != Kind::Cloud::None;
            addKindsTo(*menu, isInCloud ? around->kind->cloud : leadingCloudOf(bench.editor.design()),
                       [&](const Kind &kind) -> std::function<void()> {
                           const Result<operations::Addition> addition =
                               point ? additionAt(bench.scene, kind, *point)
                                     : operations::add(bench.scene.network(), kind, target);
                           if (!bench.editor.preview(addition))
                               return {};
                           return [&bench, addition] { bench.commit(addition); };
                       });
        };
        QObject::connect(menu, &QMenu::aboutToShow, menu, fill, Qt::SingleShotConnection);
    }

    void addJoining()
    {
        QHash<QString, QMenu *> menus;
        for (const Element *other : m_bench.scene.network().elements()) {
            if (operations::receiverOf(*m_only, *other) != other || isJoined(*m_only, *other))
                continue;
            const QString title = titleForJoining(*m_only, *other);
            if (!menus.contains(title))
                menus.insert(title, m_menu.addMenu(title));
            addEdit(*menus.value(title), kindIcon(*other->kind), menuTextOf(*other),
                    [id = m_only->id, receiver = other->id](const Network &network) {
                        return operations::dropOn(network, id, receiver);
                    });
        }
    }

    /// From the card whose badge was pointed at, or else from any that has one.
    void addDetaching()
    {
        const CanvasScene::Hit hit = m_point ? m_bench.scene.hitAt(*m_point, 0) : CanvasScene::Hit();
        const bool isOnBadge = hit.part == CanvasScene::Hit::Part::Badge;
        QMenu *menu = isOnBadge ? &m_menu : nullptr;
        for (const Element *holder : m_only->users) {
            const layout::Card *card = m_bench.scene.diagram().cardOf(holder->id);
            const auto link = std::ranges::find(holder->links, m_only, &Link::target);
            const bool hasBadge =
                card && std::ranges::count(card->face.badges, m_only->id, &layout::Badge::id) > 0;
            if (!hasBadge || !holder->isDesigned() || link == holder->links.end()
                || (isOnBadge && holder->id != hit.card))
                continue;
            if (!menu)
                menu = m_menu.addMenu(Tr::tr("De&tach From"));
            addEdit(*menu, isOnBadge ? QIcon() : kindIcon(*holder->kind),
                    isOnBadge ? Tr::tr("De&tach") : menuTextOf(*holder),
                    [id = holder->id, key = link->key, item = link->index](const Network &network) {
                        return operations::detach(network, id, key, item);
                    });
        }
    }

    void addIntegrating()
    {
        const auto *cluster = m_only->as<AksCluster>();
        if (!cluster || !cluster->isDesigned() || cluster->isManagedControlPlane
            || (cluster->hasVnetIntegration.value == true && cluster->apiServerSubnet))
            return;
        addEdit(m_menu, {}, Tr::tr("Integrate the A&PI Server"), [id = cluster->id](const Network &network) {
            return operations::integrateApiServer(network, id);
        });
    }

    void addClipboard()
    {
        if (!m_selection.isEmpty()) {
            addCommand(Tr::tr("C&ut"), QKeySequence::Cut, &CanvasView::cut);
            addCommand(Tr::tr("&Copy"), QKeySequence::Copy, &CanvasView::copy);
        }
        addCommand(Tr::tr("Pa&ste"), QKeySequence::Paste,
                   [&view = m_view, point = m_point] { view.pasteAt(point); });
        if (!m_selection.isEmpty()) {
            addCommand(Tr::tr("Dup&licate"), QKeyCombination(Qt::CTRL, Qt::Key_D), &CanvasView::duplicate);
            addCommand(Tr::tr("&Delete"), QKeySequence::Delete, &CanvasView::deleteSelection)
                ->setIcon(actionIcon("delete"));
        }
    }

    void addViewing()
    {
        const layout::Card *card = m_only ? m_bench.scene.diagram().cardOf(m_only->id) : nullptr;
        if (card && card->id == m_only->id && card->isCollapsible()) {
            addCommand(
                card->isCollapsed ? Tr::tr("E&xpand") : Tr::tr("C&ollapse"), {},
                [&scene = m_bench.scene, id = card->id] { scene.setCollapsed(id, !scene.isCollapsed(id)); });
        }
        if (!m_selection.isEmpty())
            return;
        addCommand(Tr::tr("Se&lect All"), QKeySequence::SelectAll, &CanvasView::selectAll);
        addCommand(Tr::tr("T&idy"), {}, &CanvasView::tidy)->setIcon(actionIcon("tidy"));
        addCommand(Tr::tr("Zoom to &Fit"), {}, &CanvasView::zoomToFit)->setIcon(actionIcon("zoom-fit"));
    }

    CanvasView &m_view;
    const Workbench &m_bench;
    QMenu &m_menu;
    std::optional<QPoint> m_point;
    QList<ResourceId> m_selection;
    const Element *m_only; ///< Null unless one thing is selected.
};

} // namespace

QMenu *createCanvasMenu(CanvasView &view, std::optional<QPoint> point)
{
    auto *menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Its edits are meant for the design as it is now.
    QObject::connect(&view.bench().editor, &Editor::designChanged, menu, &QMenu::close);
    MenuBuilder(view, *menu, point).build();
    return menu;
}

} // namespace netloom::ui
