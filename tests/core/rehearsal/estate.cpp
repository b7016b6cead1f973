#include "tests/core/rehearsal/estate.h"

#include "tests/core/arm/support/scripted_server.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace netloom::rehearsal {

QByteArray spelledOut(QByteArray text)
{
    return text.replace('~', "^/providers/Microsoft.Network/")
        .replace('^', "/subscriptions/s/resourceGroups/g");
}

Request requestOf(const QByteArray &line, const Headers &headers)
{
    const QByteArrayList halves = spelledOut(line).split('|');
    const QByteArrayList words = halves[0].split(' ');
    QJsonObject body = testing::json('{' + halves.value(1) + '}');
    body.insert("location", body.value("location").toString("West Europe"));
    body.insert("properties", testing::json('{' + words.mid(2).join(' ') + '}'));
    const QByteArray url =
        "http://127.0.0.1" + words[1] + (words[1].contains('?') ? '&' : '?') + "api-version=1";
    return {words[0], QUrl::fromEncoded(url), headers, QJsonDocument(body).toJson()};
}

Reply call(Server &server, const QByteArray &line, const Headers &headers)
{
    return server.answer(requestOf(line, headers));
}

QJsonValue bodyOf(const Reply &reply)
{
    return QJsonDocument::fromJson(reply.body).object();
}

QString codeOf(const Reply &reply)
{
    const QJsonValue body = bodyOf(reply);
    return body["error"]["code"].toString(body["code"].toString());
}

QByteArray vnet(const QByteArray &name, const QByteArray &prefix)
{
    return "PUT ~virtualNetworks/" + name + " 'addressSpace': {'addressPrefixes': ['" + prefix + "']}";
}

QByteArray subnet(const QByteArray &name, const QByteArray &prefix, const QByteArray &more)
{
    return "PUT ~virtualNetworks/a/subnets/" + name + " 'addressPrefix': '" + prefix + '\''
           + (more.isEmpty() ? "" : ", ") + more;
}

Estate::Estate()
{
    run({"PUT ^", vnet("a", "10.0.0.0/16"), vnet("b", "10.1.0.0/16"), "PUT ~routeTables/t",
         "PUT ~networkSecurityGroups/n"});
}

Reply Estate::run(const QByteArrayList &lines)
{
    Reply reply;
    for (qsizetype i = 0; i < lines.size() && reply.status < 400; ++i) {
        reply = call(server, lines[i]);
        now += 1'000'000;
    }
    return reply;
}

QJsonValue Estate::properties(const QByteArray &path)
{
    return bodyOf(call(server, "GET " + path))["properties"];
}

QStringList Estate::names(const QByteArray &path)
{
    QStringList found;
    for (QUrl next = requestOf("GET " + path).url; !next.isEmpty();) {
        const QJsonValue page = bodyOf(server.answer({"GET", next}));
        const QJsonArray items = page["value"].toArray();
        for (const QJsonValue item : items)
            found << item["id"].toString().section('/', -1);
        next = QUrl(page["nextLink"].toString());
    }
    return found;
}

} // namespace netloom::rehearsal
