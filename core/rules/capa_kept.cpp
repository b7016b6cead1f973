#include "core/rules/capa_kept.h"

#include "core/base/tr.h"
#include "core/rules/evidence.h"

namespace netloom::rules {

KeptObject::KeptObject(const Element &element)
    : m_element(element)
{
    static const QStringList objectKinds{"AWSCluster", "AWSManagedControlPlane", "AWSMachineTemplate",
                                         "AWSMachine"};
    if (element.isOpaque())
        return;
    for (const yaml::Entry &entry : element.resource->kept.entries()) {
        if (m_kind.isEmpty() && objectKinds.contains(entry.key))
            m_kind = entry.key;
    }
    if (!whole()[u"spec"][u"template"].isMissing() || m_kind.endsWith("Template"))
        m_spec = "spec.template.spec";
}

yaml::Node KeptObject::whole() const
{
    return m_kind.isEmpty() ? yaml::Node() : m_element.resource->kept[m_kind];
}

yaml::Node KeptObject::at(const QString &path) const
{
    return m_kind.isEmpty() ? yaml::Node() : whole().at(yaml::parsePath(place(path).field));
}

Text KeptObject::text(const Network &network, const QString &path) const
{
    return filledIn(network, at(path));
}

Place KeptObject::place(const QString &path) const
{
    return {m_element, path.isEmpty() ? m_spec : m_spec + '.' + path};
}

Remedy KeptObject::set(Remedy remedy, const QString &path, const yaml::Node &value) const
{
    return overwrite(remedy.onlyIf(!hasPlaceholder(at(path).text())), path, value);
}

Remedy KeptObject::overwrite(Remedy remedy, const QString &path, const yaml::Node &value) const
{
    const yaml::Path steps = yaml::Path{m_kind} + yaml::parsePath(place(path).field);
    return withKeptValue(remedy.onlyIf(!m_kind.isEmpty()), m_element, steps, value);
}

Remedy KeptObject::removal(const QString &path) const
{
    return set(Remedy(Tr::tr("Remove “%1”").arg(path.section('.', -1)), Impact::NeedsChoice), path, {});
}

} // namespace netloom::rules
