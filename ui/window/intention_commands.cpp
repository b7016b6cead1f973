#include "ui/window/intention_commands.h"

#include "core/analysis/cluster_places.h"
#include "core/analysis/surrounding_elements.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/draft.h"
#include "core/operations/intentions.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/editor.h"
#include "ui/style/theme.h"
#include "ui/window/edit_dialogs.h"
#include "ui/window/menus.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace netloom::ui {
namespace {

using operations::drawing::around;
using Elements = IntentionDialog::Elements;

bool isVnet(const Network &, const Element &element)
{
    return element.as<Vnet>() != nullptr;
}

bool hasWayOut(const Network &network, const Element &element)
{
    return !operations::leavingSubnets(network, {element.id}).isEmpty();
}

bool concernsEgress(const Network &network, const Element &element)
{
    return element.as<Appliance>() || hasWayOut(network, element);
}

/// The cluster that the element is, or whose pool or machine group it is.
const Element *publicClusterAt(const Element *element)
{
    const Element *cluster = element && isWorkers(*element) ? element->parent : element;
    return cluster && operations::hasPublicApiServer(*cluster) ? cluster : nullptr;
}

bool isOfPublicCluster(const Network &, const Element &element)
{
    return publicClusterAt(&element) != nullptr;
}

bool takesEndpoints(const Network &network, const Element &element)
{
    return element.as<Vnet>() || (element.as<Subnet>() && hasWayOut(network, element));
}

Elements elementsWhere(const Network &network, const std::function<bool(const Element &)> &isWanted)
{
    Elements found = network.elements();
    found.removeIf([&](const Element *element) { return !isWanted(*element); });
    return found;
}

/// The best connected first, as that is most likely the hub.
Elements likelyHubs(const Network &network)
{
    Elements vnets =
        elementsWhere(network, [](const Element &element) { return element.as<Vnet>() != nullptr; });
    std::ranges::stable_sort(vnets, std::greater(),
                             [](const Element *vnet) { return vnet->as<Vnet>()->peerings.size(); });
    return vnets;
}

QList<const Subnet *> allLeavingSubnets(const Network &network)
{
    QList<const Subnet *> subnets;
    for (const Vnet *vnet : network.all<Vnet>())
        subnets += operations::leavingSubnets(network, {vnet->id});
    return subnets;
}

/// The appliances, and then the vnets that could get their first.
Elements firewallChoices(const Network &network)
{
    Elements appliances =
        elementsWhere(network, [](const Element &element) { return element.as<Appliance>() != nullptr; });
    Elements vnets = likelyHubs(network);
    for (const Element *appliance : std::as_const(appliances))
        vnets.removeOne(around<Vnet>(appliance));
    return appliances + vnets;
}

QString firewallText(const Element &choice)
{
    const Vnet *vnet = around<Vnet>(&choice);
    if (vnet == &choice)
        return IntentionCommands::tr("A new firewall in %1").arg(choice.name.text);
    //: The name of a firewall, its address, and the name of its network.
    return IntentionCommands::tr("%1 (%2) in %3")
        .arg(choice.name.text, choice.as<Appliance>()->privateAddress.text,
             vnet ? vnet->name.text : QString("?"));
}

} // namespace

IntentionCommands::IntentionCommands(Editor &editor, CanvasView &canvas, QMenu &menu)
    : QObject(&menu)
    , m_editor(editor)
    , m_canvas(canvas)
{
    menu.addSeparator();
    for (const Entry &entry : entries()) {
        QAction *action = createAction(entry, menu);
        menu.addAction(action);
        const auto followCloud = [this, action, cloud = entry.pictured->cloud] {
            const QList<Kind::Cloud> clouds = operations::cloudsOf(m_editor.design());
            action->setVisible(clouds.isEmpty() || clouds.contains(cloud));
        };
        connect(&editor, &Editor::designChanged, action, followCloud);
        followCloud();
        connect(&menu, &QMenu::aboutToShow, action, [this, action, entry] {
            const Network network = m_editor.currentNetwork();
            action->setEnabled(std::ranges::any_of(
                network.elements(), [&](const Element *element) { return entry.suits(network, *element); }));
        });
    }
    menu.addSeparator();
    connect(&canvas, &CanvasView::menuOpening, this, &IntentionCommands::addToCanvasMenu);
}

QList<IntentionCommands::Entry> IntentionCommands::entries()
{
    return {
        {tr("Add a Spo&ke"), &kinds::peering(), &IntentionCommands::addSpoke, isVnet},
        {tr("Send Egress Through a Fire&wall…"), &kinds::appliance(), &IntentionCommands::sendEgress,
         concernsEgress},
        {tr("Add a NAT Gatewa&y"), &kinds::natGateway(), &IntentionCommands::addNatGateway, hasWayOut},
        {tr("Make the API Server Pri&vate"), &kinds::aksCluster(), &IntentionCommands::makeApiServerPrivate,
         isOfPublicCluster},
        {tr("Add a Private Endp&oint with DNS…"), &kinds::privateEndpoint(),
         &IntentionCommands::addPrivateEndpoint, takesEndpoints},
    };
}

QAction *IntentionCommands::createAction(const Entry &entry, QMenu &menu)
{
    auto *action = new QAction(kindIcon(*entry.pictured), entry.text, &menu);
    connect(action, &QAction::triggered, this, entry.start);
    return action;
}

void IntentionCommands::addToCanvasMenu(QMenu *menu)
{
    const Network network = m_editor.currentNetwork();
    const Element *selected = selectedIn(network);
    if (!selected)
        return;
    QList<QAction *> actions;
    for (const Entry &entry : entries()) {
        if (entry.suits(network, *selected))
            actions << createAction(entry, *menu);
    }
    addAsSecondSection(*menu, actions);
}

void IntentionCommands::addSpoke()
{
    const Network network = m_editor.currentNetwork();
    const Elements hubs = likelyHubs(network);
    const Vnet *selected = around<Vnet>(selectedIn(network));
    // What has one peer, and is not the likeliest hub, is probably a spoke itself.
    const bool isSpoke = selected && selected->peers().size() == 1 && selected != hubs.first();
    const Vnet *likely = isSpoke ? selected->peers().first() : selected;

    IntentionDialog *dialog = createDialog(
        tr("Add a Spoke"),
        tr("A peered network with a free range and a subnet, routed and linked to DNS as the hub's other spokes are."),
        tr("Add"));
    const auto hub = dialog->askForOne(tr("Hub"), hubs, likely);
    const bool isSettled = hubs.size() == 1 || (selected && !isSpoke);
    run(dialog, isSettled, [network, hub] { return operations::addSpoke(network, hub()); });
}

void IntentionCommands::sendEgress()
{
    const Network network = m_editor.currentNetwork();
    const Element *selected = selectedIn(network);
    const QList<const Subnet *> choices = allLeavingSubnets(network);
    const QList<const Subnet *> chosen = operations::leavingSubnets(network, m_editor.selection());

    IntentionDialog *dialog = createDialog(
        tr("Send Egress Through a Firewall"),
        tr("Sets the default route, the peerings and the outbound type of clusters."), tr("Send Egress"));
    const auto firewall = dialog->askForOne(tr("Firewall"), firewallChoices(network),
                                            selected ? selected->as<Appliance>() : nullptr, firewallText);
    const auto subnets =
        dialog->askForSubnets(tr("Subnets"), choices, choices.size() == 1 ? choices : chosen);
    run(dialog, false, [network, firewall, subnets] {
        return operations::sendEgressThrough(network, firewall(), subnets());
    });
}

void IntentionCommands::addNatGateway()
{
    const Network network = m_editor.currentNetwork();
    const QList<const Subnet *> choices = allLeavingSubnets(network);
    const QList<const Subnet *> chosen =
        choices.size() == 1 ? choices : operations::leavingSubnets(network, m_editor.selection());

    IntentionDialog *dialog = createDialog(
        tr("Add a NAT Gateway"),
        tr("Gives subnets a fixed public address to leave by, and sets the outbound type of clusters."),
        tr("Add"));
    const auto subnets = dialog->askForSubnets(tr("Subnets"), choices, chosen);
    run(dialog, !chosen.isEmpty(),
        [network, subnets] { return operations::leaveByNatGateway(network, subnets()); });
}

void IntentionCommands::makeApiServerPrivate()
{
    const Network network = m_editor.currentNetwork();
    const Elements clusters = elementsWhere(network, operations::hasPublicApiServer);
    const Element *selected = publicClusterAt(selectedIn(network));

    IntentionDialog *dialog =
        createDialog(tr("Make the API Server Private"),
                     tr("Takes the API server off the internet, and adds what the cluster then needs."),
                     tr("Make Private"));
    const auto cluster = dialog->askForOne(tr("Cluster"), clusters, selected);
    run(dialog, selected || clusters.size() == 1,
        [network, cluster] { return operations::makeApiServerPrivate(network, cluster()); });
}

void IntentionCommands::addPrivateEndpoint()
{
    const Network network = m_editor.currentNetwork();
    const Elements places =
        elementsWhere(network, [&](const Element &element) { return takesEndpoints(network, element); });
    const Element *selected = selectedIn(network);
    const auto own = std::ranges::find_if(places, &Element::isDesigned);
    const Element *likely = places.contains(selected) ? selected : around<Vnet>(selected);
    // A cluster and its pools lie in no vnet, but run in one.
    if (selected && !likely)
        likely = around<Vnet>(operations::leavingSubnets(network, {selected->id}).value(0));

    IntentionDialog *dialog = createDialog(
        tr("Add a Private Endpoint"),
        tr("Reaches an Azure service at a private address, with the DNS zone and links that its name needs."),
        tr("Add"));
    auto *target = new QLineEdit;
    target->setPlaceholderText("/subscriptions/…/providers/Microsoft.KeyVault/vaults/…");
    auto *part = new QComboBox;
    part->setEnabled(false);
    connect(target, &QLineEdit::textChanged, dialog, [dialog, part](const QString &text) {
        const QString before = part->currentText();
        part->clear();
        part->addItems(operations::subresourcesOf(text.trimmed()));
        part->setCurrentText(before);
        part->setEnabled(part->count() > 0);
        dialog->clearRefusal();
    });
    dialog->addControl(tr("Resource ID of the service"), target,
                       tr("The Azure portal shows it under Properties. It may hold ${VARIABLES}."));
    dialog->addControl(tr("Sub-resource"), part);
    const auto place =
        dialog->askForOne(tr("Network or subnet"), places, likely || own == places.end() ? likely : *own);
    run(dialog, false, [network, place, target, part] {
        return operations::addEndpointWithDns(network, place(), target->text().trimmed(),
                                              part->currentText());
    });
}

const Element *IntentionCommands::selectedIn(const Network &network) const
{
    return m_editor.selection().isEmpty() ? nullptr : network.find(m_editor.selection().last());
}

IntentionDialog *IntentionCommands::createDialog(const QString &title, const QString &explanation,
                                                 const QString &verb)
{
    return new IntentionDialog(title, explanation, verb, m_canvas.window());
}

void IntentionCommands::run(IntentionDialog *dialog, bool isSettled, const IntentionDialog::Attempt &attempt)
{
    const auto fitted = [this, attempt] { return m_editor.preview(attempt()); };
    if (isSettled) {
        const Result<operations::Addition> outcome = fitted();
        if (outcome) {
            delete dialog;
            m_canvas.commit(outcome);
            return;
        }
        dialog->showRefusal(outcome.error());
    }
    dialog->setAttempt(fitted);
    openEditDialog(dialog, m_editor, [this, dialog] { m_canvas.commit(dialog->addition()); });
}

} // namespace netloom::ui
