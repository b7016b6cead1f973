#include "core/kinds/foreign.h"

#include "core/kinds/arm_id.h"

#include <QMap>

namespace netloom {

QString foreignArmType(const QString &text)
{
    if (!ArmId::isIntended(text)) {
        static const QMap<QString, QString> typesOfAsoKinds{
            {"cache.azure.com/Redis", "Microsoft.Cache/redis"},
            {"containerregistry.azure.com/Registry", "Microsoft.ContainerRegistry/registries"},
            {"dbformysql.azure.com/FlexibleServer", "Microsoft.DBforMySQL/flexibleServers"},
            {"dbforpostgresql.azure.com/FlexibleServer", "Microsoft.DBforPostgreSQL/flexibleServers"},
            {"documentdb.azure.com/DatabaseAccount", "Microsoft.DocumentDB/databaseAccounts"},
            {"eventhub.azure.com/Namespace", "Microsoft.EventHub/namespaces"},
            {"keyvault.azure.com/Vault", "Microsoft.KeyVault/vaults"},
            {"network.azure.com/PrivateLinkService", "Microsoft.Network/privateLinkServices"},
            {"servicebus.azure.com/Namespace", "Microsoft.ServiceBus/namespaces"},
            {"sql.azure.com/Server", "Microsoft.Sql/servers"},
            {"storage.azure.com/StorageAccount", "Microsoft.Storage/storageAccounts"},
            {"web.azure.com/Site", "Microsoft.Web/sites"},
        };
        return typesOfAsoKinds.value(text.section('/', 0, 1));
    }

    const QString marker = "/providers/";
    const qsizetype start = text.lastIndexOf(marker, -1, Qt::CaseInsensitive);
    const QStringList parts = start < 0 ? QStringList() : text.sliced(start + marker.size()).split('/');
    if (parts.size() < 3 || parts.size() % 2 == 0 || parts.contains(QString()))
        return {};
    QString type = parts.first();
    for (qsizetype i = 1; i < parts.size(); i += 2)
        type += '/' + parts[i];
    return type;
}

} // namespace netloom
