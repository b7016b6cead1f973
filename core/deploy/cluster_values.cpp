#include "core/deploy/cluster_values.h"

#include "core/base/text.h"
#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

#include <QVersionNumber>

namespace netloom::deploy {
namespace {

class Comparison
{
public:
    Comparison(const Kind &kind, const QJsonObject &live, const Fields &wanted, const Claims &claims)
        : m_kind(kind)
        , m_live(live)
        , m_wanted(wanted)
        , m_claims(claims)
    {}

    QJsonValue liveValue(const QString &key) const { return readField(m_live, *m_kind.field(key)); }
    QJsonValue wantedValue(const QString &key) const { return m_wanted.value(key, QJsonValue::Undefined); }

    bool meansTheSame(const QString &key) const
    {
        const QString live = liveValue(key).toString();
        const QString wanted = wantedValue(key).toString();
        if (key == keys::version) {
            // "1.33" stands for whichever patch of it runs.
            return versionOf(wanted) == versionOf(live) || versionOf(wanted).isPrefixOf(runningVersion());
        }
        if (key == keys::role)
            return equalsIgnoringCase(ids::nameOf(live), ids::nameOf(wanted));
        if (key == keys::networkPolicy && live.isEmpty())
            return wanted == "none";
        if (key == keys::count)
            return isAutoscaled();
        return key == keys::principalType || (!live.isEmpty() && equalsIgnoringCase(live, wanted));
    }

    /// AKS chooses these for a new cluster, and has no value to go back to in one that runs.
    bool isNoLongerAsked(const QString &key) const
    {
        static const QStringList chosenByAks{keys::version,       keys::networkPlugin, keys::networkDataplane,
                                             keys::networkPolicy, keys::ipFamilies,    keys::serviceRanges,
                                             keys::podRanges,     keys::privateDnsZone};
        return !m_wanted.contains(key)
               && (chosenByAks.contains(key)
                   || (key == keys::networkPluginMode && !m_wanted.contains(keys::networkPlugin)));
    }

    bool wasChangedOutside(const QString &key) const
    {
        if (key == keys::version)
            return m_wanted.contains(key) && !meansTheSame(key)
                   && versionOf(wantedValue(key).toString()) < runningVersion();
        if (key == keys::autoscale || key == keys::minCount || key == keys::maxCount)
            return isAutoscaled() && !m_wanted.contains(keys::autoscale) && !m_wanted.contains(key);
        if (&m_kind != &kinds::aksCluster() || !liveValue(keys::vnetIntegration).toBool())
            return false;
        if (key == keys::vnetIntegration)
            return !wantedValue(key).toBool();
        if (key == keys::apiServerSubnet)
            return !m_wanted.contains(key) && !liveValue(key).isUndefined();
        // The identity that came with it holds the role on the API server's subnet.
        return (key == keys::identity || key == keys::identities) && !m_wanted.contains(keys::identities)
               && !liveValue(keys::identities).isUndefined()
               && !liveValue(keys::apiServerSubnet).isUndefined();
    }

private:
    static QVersionNumber versionOf(const QString &text) { return QVersionNumber::fromString(text); }

    QVersionNumber runningVersion() const
    {
        const QJsonValue properties = m_live["properties"];
        const QString asked = liveValue(keys::version).toString();
        return versionOf(properties["currentKubernetesVersion"].toString(
            properties["currentOrchestratorVersion"].toString(asked)));
    }

    bool isAutoscaled() const
    {
        const bool isOurs = m_wanted.contains(keys::autoscale) || m_claims.contains(keys::autoscale);
        return (isOurs ? wantedValue(keys::autoscale) : liveValue(keys::autoscale)).toBool();
    }

    const Kind &m_kind;
    const QJsonObject &m_live;
    const Fields &m_wanted;
    const Claims &m_claims;
};

} // namespace

bool isLeftToAzure(const Kind &kind, const Field &field, const QJsonObject &live, const Fields &wanted,
                   const Claims &claims)
{
    const Comparison comparison(kind, live, wanted, claims);
    return comparison.isNoLongerAsked(field.key) || comparison.meansTheSame(field.key)
           || comparison.wasChangedOutside(field.key);
}

QList<Difference> outsideDifferences(const Kind &kind, const QJsonObject &live, const Fields &wanted,
                                     const Claims &claims)
{
    const Comparison comparison(kind, live, wanted, claims);
    QList<Difference> differences;
    for (const Field &field : kind.fields) {
        if (comparison.wasChangedOutside(field.key))
            differences << Difference{&field, comparison.liveValue(field.key),
                                      comparison.wantedValue(field.key)};
    }
    return differences;
}

void dropSupersededSettings(QJsonObject &cluster)
{
    const auto valueOf = [&](const QString &key) {
        return readField(cluster, *kinds::aksCluster().field(key));
    };
    QJsonObject properties = cluster.value("properties").toObject();
    QJsonObject network = properties.value("networkProfile").toObject();
    QJsonObject balancer = network.take("loadBalancerProfile").toObject();

    const bool hasOwnIps = !valueOf(keys::outboundIps).isUndefined();
    const bool hasOwnPrefixes = !valueOf(keys::outboundIpPrefixes).isUndefined();
    if (!hasOwnIps)
        balancer.remove("outboundIPs");
    if (!hasOwnPrefixes)
        balancer.remove("outboundIPPrefixes");
    if (hasOwnIps || hasOwnPrefixes)
        balancer.remove("managedOutboundIPs");
    if (!balancer.isEmpty()
        && equalsIgnoringCase(valueOf(keys::outboundType).toString("loadBalancer"), u"loadBalancer"))
        network.insert("loadBalancerProfile", balancer);

    // AKS returns each range twice, and the two must agree.
    for (const QString &singular : QStringList{"podCidr", "serviceCidr"}) {
        if (network.value(singular + 's').toArray().size() == 1 && network.contains(singular))
            network.insert(singular + 's', QJsonArray{network.value(singular)});
    }
    if (!network.isEmpty())
        properties.insert("networkProfile", network);
    cluster.insert("properties", properties);
}

} // namespace netloom::deploy
