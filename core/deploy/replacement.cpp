#include "core/deploy/replacement.h"

#include "core/base/text.h"
#include "core/kinds/kinds.h"

namespace netloom::deploy {
namespace {

qsizetype rankOfBastion(const Field &field, const QJsonValue &sku)
{
    static const QStringList ranks{"developer", "basic", "standard", "premium"};
    return ranks.indexOf(sku.toString(field.defaultValue).toLower());
}

bool replacesCluster(const QJsonObject &live, const Difference &difference)
{
    const auto &[field, from, to] = difference;
    const auto liveValue = [&](const QString &key) {
        return readField(live, *kinds::aksCluster().field(key));
    };
    const QString &key = field->key;
    // These come with VNet Integration and with going private, and are fixed only from then on.
    if (key == keys::apiServerSubnet || key == keys::privateDnsZone)
        return !from.isUndefined() && !to.isUndefined();
    if (key == keys::privateCluster)
        return !liveValue(keys::vnetIntegration).toBool();
    if (key == keys::networkPluginMode)
        return !from.isUndefined();
    if (key == keys::networkDataplane)
        return equalsIgnoringCase(from.toString(), u"cilium");
    if (key == keys::networkPlugin)
        return !equalsIgnoringCase(from.toString(), u"kubenet") || to != "azure";
    if (key == keys::podRange && !liveValue(keys::networkPluginMode).isUndefined())
        return !prefixesIn(to).value(0).contains(prefixesIn(from).value(0));
    return field->has(FieldFlag::Replaces);
}

} // namespace

bool forcesReplacement(const Kind &kind, const QJsonObject &live, const Difference &difference)
{
    const Field &field = *difference.field;
    if (&kind == &kinds::bastion() && field.key == keys::sku)
        return rankOfBastion(field, difference.to) < rankOfBastion(field, difference.from);
    if (&kind == &kinds::aksCluster())
        return replacesCluster(live, difference);
    return field.has(FieldFlag::Replaces);
}

bool mayForceReplacement(const Kind &kind, const Field &field)
{
    static const QStringList ofCluster{keys::privateCluster, keys::networkPluginMode, keys::networkDataplane,
                                       keys::networkPlugin, keys::podRange};
    return field.has(FieldFlag::Replaces) || (&kind == &kinds::bastion() && field.key == keys::sku)
           || (&kind == &kinds::aksCluster() && ofCluster.contains(field.key));
}

} // namespace netloom::deploy
