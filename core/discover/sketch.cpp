#include "core/discover/sketch.h"

#include "core/analysis/capacity.h"
#include "core/analysis/network.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/ownership.h"
#include "core/discover/body_values.h"
#include "core/discover/others_work.h"
#include "core/kinds/kinds.h"

namespace netloom::discover {
namespace {

QString someOf(const QStringList &names)
{
    constexpr qsizetype most = 5;
    return printable(abridged(names, most));
}

QString labelOf(const Found &found)
{
    return found.kind->key + '/' + found.name();
}

class Sketcher
{
public:
    Sketcher(const Inventory &inventory, Purpose purpose)
        : m_inventory(inventory)
        , m_purpose(purpose)
    {}

    Sketch run(const QString &subscription)
    {
        for (const Found &group : m_inventory.groups) {
            const ResourceId id = draw(group, {}, m_purpose == Purpose::Context);
            if (!subscription.isEmpty())
                m_design.set(id, keys::subscription, subscription);
        }
        m_design.setName(literalText(m_inventory.groups.value(0).name()));
        for (const ResourceId id : std::as_const(m_drawn))
            linkReferences(m_design[id]);
        for (const ResourceId id : std::as_const(m_drawn))
            dropDefaults(m_design[id]);
        dropPoolDefaults();
        return {m_design, notes()};
    }

private:
    ResourceId draw(const Found &found, ResourceId parent, bool isExisting)
    {
        if (const QString controller = controllerOf(found); !isExisting && !controller.isEmpty()) {
            m_controlled[controller.section('/', -1)] << labelOf(found);
            isExisting = true;
        }
        if (!isExisting && !deploy::ownerOf(found.body).isEmpty())
            m_deployed << labelOf(found);
        isExisting = isExisting || found.kind->layer == Kind::Layer::Cluster;

        Resource resource{.kind = found.kind,
                          .owner = parent ? Value(parent) : Value(),
                          .values = valuesOf(found),
                          .kept = keptOf(found)};
        if (isExisting)
            resource.set(keys::existing, Value::boolean(true));
        const ResourceId id = m_design.add(resource);
        m_drawn.insert(found.id().toLower(), id);
        for (const QString &card : interfacesOf(found))
            m_partsOfDrawn << card.toLower();

        // CAPZ may have made a group, and not all that is in it.
        const bool holdsOthers = found.kind->layer == Kind::Layer::Group && m_purpose == Purpose::Adoption
                                 && found.body["managedBy"].toString().isEmpty();
        for (const Found &child : m_inventory.contents.value(found.id().toLower())) {
            if (isKeptByKubernetes(child))
                m_leftToKubernetes[labelOf(found)] << child.name();
            else
                draw(child, id, isExisting && !holdsOthers);
        }
        return id;
    }

    static QStringList interfacesOf(const Found &found)
    {
        QStringList ids;
        const QJsonArray cards = found.body["properties"]["networkInterfaces"].toArray();
        for (const QJsonValue card : found.kind == &kinds::privateEndpoint() ? cards : QJsonArray())
            ids << card["id"].toString();
        return ids;
    }

    void linkReferences(Resource resource)
    {
        const bool isOwn = !resource.value(keys::existing).isSet();
        for (const Field &field : resource.kind->fields) {
            if (field.type != FieldType::Reference)
                continue;
            resource.set(field.key, resource.value(field.key).transformed([&](const Value &id) {
                if (isOwn && isAttachedByAks(id.text())) {
                    m_leftToKubernetes[resource.kind->key + '/' + resource.name()]
                        << id.text().section('/', -1);
                    return Value();
                }
                const ResourceId target = m_drawn.value(id.text().toLower());
                return target ? Value(target) : id;
            }));
        }
        m_design.replace(resource);
    }

    void dropDefaults(Resource resource)
    {
        for (const Field &field : resource.kind->fields) {
            if (!field.arm.isEmpty() && resource.value(field.key) == m_design.defaultValue(resource, field))
                resource.set(field.key, {});
        }
        m_design.replace(resource);
    }

    /// Those that follow from the cluster. Of an existing pool nothing is assumed, so it keeps its maxPods.
    void dropPoolDefaults()
    {
        Design bare = m_design;
        for (const Resource *resource : m_design.resources()) {
            if (resource->kind == &kinds::nodePool())
                bare.set(resource->id, keys::maxPods, {});
        }
        const Network network = resolve(bare);
        for (const NodePool *pool : network.all<NodePool>()) {
            Resource typed = m_design[pool->id];
            if (const std::optional<int> usual = capacity::maxPodsOf(*pool);
                usual && usual == typed.value(keys::maxPods).toInt())
                typed.set(keys::maxPods, {});
            if (typed.value(keys::version) == m_design[typed.parent()].value(keys::version))
                typed.set(keys::version, {});
            m_design.replace(typed);
        }
    }

    QStringList notes() const
    {
        QStringList lines;
        for (const QString &path : m_inventory.forbidden)
            lines << Tr::tr("Not drawn, as this account may not read it: %1").arg(printable(path));
        for (const auto &[type, ids] : m_inventory.unmodelled.asKeyValueRange()) {
            QStringList names;
            for (const QString &id : ids) {
                if (!m_partsOfDrawn.contains(id.toLower()))
                    names << id.section('/', -1);
            }
            if (!names.isEmpty())
                lines << Tr::tr("Not drawn, as Netloom does not model %1: %2.")
                             .arg(printable(type), someOf(names));
        }
        for (const auto &[label, names] : m_leftToKubernetes.asKeyValueRange())
            lines << Tr::tr("Not drawn, as Kubernetes keeps it in %1: %2.")
                         .arg(printable(label), someOf(names));
        for (const auto &[controller, labels] : m_controlled.asKeyValueRange())
            lines << Tr::tr("Drawn as existing, as %1 manages it: %2.")
                         .arg(printable(controller), someOf(labels));
        if (!m_deployed.isEmpty()) {
            lines << Tr::tr(
                         "A Netloom design has applied this already, and would lose it to an adoption: %1.")
                         .arg(someOf(m_deployed));
        }
        return lines;
    }

    const Inventory &m_inventory;
    Purpose m_purpose;
    Design m_design;
    QMap<QString, ResourceId> m_drawn; ///< By ARM id, in lower case.
    QSet<QString> m_partsOfDrawn;
    QMap<QString, QStringList> m_leftToKubernetes;
    QMap<QString, QStringList> m_controlled;
    QStringList m_deployed;
};

} // namespace

Sketch sketchOf(const Inventory &inventory, Purpose purpose, const QString &subscription)
{
    return Sketcher(inventory, purpose).run(subscription);
}

} // namespace netloom::discover
