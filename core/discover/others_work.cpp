#include "core/discover/others_work.h"

#include "core/deploy/ownership.h"
#include "core/kinds/kinds.h"

#include <QRegularExpression>

namespace netloom::discover {

bool isKeptByKubernetes(const Found &found)
{
    static const QRegularExpression nodeRoute(R"(____|vmss[0-9a-z]{6}\z|\Aaks-[a-z0-9]+-\d{8}-)");
    // Older cloud providers begin a rule's name with the uid of its service.
    static const QRegularExpression serviceRule(R"(\Ak8s-azure-lb|\Aa[0-9a-f]{31}-)");
    if (found.kind == &kinds::route())
        return found.name().contains(nodeRoute);
    return found.kind == &kinds::securityRule() && found.name().contains(serviceRule);
}

bool isAttachedByAks(const QString &id)
{
    static const QRegularExpression name(R"(/aks-agentpool-\d{8}-(routetable|nsg)\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    return id.contains(name);
}

QString controllerOf(const Found &found)
{
    deploy::LiveState live;
    live.bodies.insert(found.id().toLower(), found.body);
    return deploy::controllerOf(found.id(), live);
}

} // namespace netloom::discover
