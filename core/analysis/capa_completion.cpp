#include "core/analysis/capa_completion.h"

#include "core/analysis/capa_defaults.h"
#include "core/analysis/implying.h"
#include "core/analysis/typed_design.h"
#include "core/base/text.h"
#include "core/kinds/keys.h"
#include "core/model/edits.h"

namespace netloom::capa {

ResourceId Completion::vpc() const
{
    return cluster().value(keys::vpc).link();
}

bool Completion::isEks() const
{
    return equalsIgnoringCase(textOf(m_cluster, keys::controlPlane), u"EKS");
}

QString Completion::textOf(ResourceId id, const QString &key) const
{
    const Resource &resource = m_design[id];
    return expand(m_design.valueOrDefault(resource, *resource.kind->field(key)).text(), m_design.variables())
        .text;
}

bool Completion::isOn(ResourceId id, const QString &key) const
{
    return Value(textOf(id, key)).toBool() == true;
}

bool Completion::hasIPv6(ResourceId id) const
{
    return isOn(id, keys::ipv6) || hasIPv6Range(m_design[id], m_design.variables());
}

QList<ResourceId> Completion::childrenOf(ResourceId parent, const Kind &kind) const
{
    return childrenOfKind(m_design, parent, kind);
}

QString Completion::primaryBlock() const
{
    const Resource &network = m_design[vpc()];
    if (takesBlockFromPool(network.values))
        return {};
    for (const Value &block : network.value(keys::addresses).items()) {
        if (!isIPv6Range(block.text(), m_design.variables()))
            return block.text();
    }
    return {};
}

void Completion::fill(ResourceId id, const QString &key, const Value &value)
{
    implying::fill(m_design, id, key, value);
}

ResourceId Completion::add(const Kind &kind, ResourceId parent, const QString &name, const QString &role,
                           FieldValues values)
{
    values.insert(keys::name, unusedName(m_design, kind, parent, name));
    return implying::add(m_design, kind, parent, values, m_cluster, role);
}

} // namespace netloom::capa
