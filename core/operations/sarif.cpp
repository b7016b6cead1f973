#include "core/operations/sarif.h"

#include "core/base/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace netloom::operations {
namespace {

/// SARIF reads brackets as links, which a user's name must not become.
QJsonObject sarifMessage(QString text)
{
    text.replace('\\', R"(\\)").replace('[', R"(\[)").replace(']', R"(\])");
    return {{"text", text}};
}

QString uriOf(const QString &path)
{
    if (QDir::isAbsolutePath(path))
        return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
    return QString::fromLatin1(QUrl::toPercentEncoding(QDir::cleanPath(path), "/"));
}

QJsonArray sarifRules()
{
    QJsonArray descriptors;
    for (const rules::RuleInfo &rule : rules::catalog()) {
        descriptors << QJsonObject{
            {"id", rule.id},
            {"shortDescription", QJsonObject{{"text", rule.summary}}},
            {"defaultConfiguration", QJsonObject{{"level", rules::severityKey(rule.severity)}}}};
    }
    return descriptors;
}

QJsonObject sarifResult(const rules::Finding &finding, const Element &element, const formats::Place &place)
{
    QJsonObject physical{{"artifactLocation", QJsonObject{{"uri", uriOf(place.file)}}}};
    if (place.line > 0)
        physical.insert("region", QJsonObject{{"startLine", place.line}});
    const QJsonObject logical{{"fullyQualifiedName", element.label}, {"kind", "resource"}};
    const auto rule = std::ranges::find(rules::catalog(), finding.rule, &rules::RuleInfo::id);
    const QString text = finding.fixes.isEmpty()
                             ? finding.message
                             : Tr::tr("%1 Fix: %2.").arg(finding.message, finding.fixes.first().label);

    QJsonObject result{
        {"ruleId", finding.rule},
        {"ruleIndex", int(rule - rules::catalog().begin())},
        {"level", rules::severityKey(finding.severity)},
        {"message", sarifMessage(text)},
        {"locations",
         QJsonArray{QJsonObject{{"physicalLocation", physical}, {"logicalLocations", QJsonArray{logical}}}}},
    };
    if (const QString reason = element.waiverOf(finding.rule); !reason.isEmpty())
        result.insert("suppressions",
                      QJsonArray{QJsonObject{{"kind", "inSource"}, {"justification", reason}}});
    return result;
}

} // namespace

QByteArray findingsAsSarif(const Analysis &analysis, const Document &document)
{
    QJsonArray results;
    for (const rules::Finding &finding : analysis.findings + analysis.waived) {
        results << sarifResult(finding, *analysis.network.find(finding.resource),
                               document.placeOf(finding.resource, finding.field, finding.item));
    }
    const QJsonObject driver{
        {"name", "Netloom"}, {"version", QCoreApplication::applicationVersion()}, {"rules", sarifRules()}};
    const QJsonObject run{{"tool", QJsonObject{{"driver", driver}}}, {"results", results}};
    return QJsonDocument(QJsonObject{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                                     {"version", "2.1.0"},
                                     {"runs", QJsonArray{run}}})
        .toJson();
}

} // namespace netloom::operations
