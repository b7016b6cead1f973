// Fresh names for what is pasted.

#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/clipboard/clipping.h"

#include <QRegularExpression>
#include <QSet>

namespace netloom::operations::clipping {
namespace {

class Namer
{
public:
    Namer(Design &design, const Design &before)
        : m_design(design)
    {
        for (const Resource *resource : before.resources())
            note(*resource);
    }

    void name(ResourceId id)
    {
        Resource copy = m_design[id];
        const QString old = copy.name();
        const QString fresh = old.isEmpty() ? old : freshNameFor(copy);
        if (fresh != old) {
            copy.set(keys::name, fresh);
            m_renamed.insert(id, old);
            for (const QString &key : {keys::dnsLabel, keys::dnsPrefix})
                copy.set(key, {});
        }
        if (fresh != old || m_objectNames.contains(objectKeyOf(copy)))
            copy.set(keys::objectName, {});
        // Under another name it is no longer the one that exists.
        if (fresh != old || m_disowned.contains(copy.parent())) {
            copy.set(keys::existing, {});
            copy.set(keys::cloudId, {});
            m_disowned << id;
        }
        m_design.replace(copy);
        note(copy);
    }

private:
    /// What groups hold is unique in the whole design, so that files can refer to it by name alone. A zone's
    /// name is what it serves, and only has to differ from its neighbours'.
    static QString keyOf(const Resource &resource, const QString &name)
    {
        const bool isDesignWide = liesInGroup(*resource.kind) && resource.kind != &kinds::dnsZone();
        const QString scope =
            isDesignWide ? QString() : QString::number(resource.parent().number()) + resource.owner.text();
        return (resource.kind->key + '/' + scope + '/' + name).toLower();
    }

    static QString objectKeyOf(const Resource &resource)
    {
        return resource.kind->key + '/' + resource.value(keys::objectName).text();
    }

    void note(const Resource &resource)
    {
        m_names << keyOf(resource, resource.name());
        m_objectNames << objectKeyOf(resource);
    }

    /// "to-spoke" leads to "spoke-2" as "to-spoke-2".
    QString nameAfterReferent(const Resource &copy) const
    {
        QString name = copy.name();
        for (const auto &[key, value] : copy.values) {
            if (isMereConnection(*copy.kind) && m_renamed.contains(value.link()))
                name.replace(m_renamed.value(value.link()), m_design[value.link()].name());
        }
        return name;
    }

    QString freshNameFor(const Resource &copy) const
    {
        static const QRegularExpression numbered(QString("-[0-9]{1,3}$"));
        static const QRegularExpression numberedPool(QString("(?<=[a-z])[0-9]{1,2}$"));
        constexpr qsizetype longestPoolStem = 10;
        QString name = nameAfterReferent(copy);
        QString stem = QString(name).remove(numbered) + '-';
        QString ending;
        if (copy.kind == &kinds::nodePool()) {
            stem = QString(name).remove(numberedPool);
            stem = hasPlaceholder(stem) ? stem : stem.left(longestPoolStem);
        } else if (copy.kind == &kinds::dnsZone()) {
            stem = "zone-";
            ending = '.' + name;
        } else if (copy.kind == &kinds::subnet() && azure::isSpecialSubnetName(name)) {
            stem = kinds::subnet().suggestedName + '-';
        }
        for (int number = 2; m_names.contains(keyOf(copy, name)); ++number)
            name = stem + QString::number(number) + ending;
        return name;
    }

    Design &m_design;
    QSet<QString> m_names;
    QSet<QString> m_objectNames;
    QHash<ResourceId, QString> m_renamed; ///< Their old names.
    QSet<ResourceId> m_disowned;
};

} // namespace

void giveFreshNames(drawing::Draft &draft, const QList<ResourceId> &copies)
{
    Namer namer(draft.design(), draft.network().design());
    // Connections last, as they may be named after what they lead to.
    for (const bool isConnection : {false, true}) {
        for (const ResourceId id : copies) {
            if (isMereConnection(*draft.design()[id].kind) == isConnection)
                namer.name(id);
        }
    }
}

} // namespace netloom::operations::clipping
