#include "core/operations/reports.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace netloom::operations {
namespace {

formats::Place placeOfFinding(const Document &document, const rules::Finding &finding)
{
    return document.placeOf(finding.resource, finding.field, finding.item);
}

QJsonValue nullIfEmpty(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonObject jsonOf(const rules::Finding &finding, const Analysis &analysis, const Document &document)
{
    const formats::Place place = placeOfFinding(document, finding);
    QJsonArray fixes;
    for (const rules::Fix &fix : finding.fixes)
        fixes << fix.label;
    return {
        {"rule", finding.rule},
        {"severity", rules::severityKey(finding.severity)},
        {"resource", analysis.network.find(finding.resource)->label},
        {"field", nullIfEmpty(finding.field)},
        {"message", finding.message},
        {"file", nullIfEmpty(place.file)},
        {"line", place.line > 0 ? QJsonValue(place.line) : QJsonValue()},
        {"fixes", fixes},
    };
}

} // namespace

QString placePrefix(const Document &document, const rules::Finding &finding)
{
    const formats::Place place = placeOfFinding(document, finding);
    return Error::badInput({}, place.file, place.line).toString();
}

QString findingsAsText(const Analysis &analysis, const Document &document)
{
    QString text;
    for (const rules::Finding &finding : analysis.findings) {
        text +=
            printable(QString("%1%2: %3: %4 [%5]")
                          .arg(placePrefix(document, finding), rules::severityKey(finding.severity),
                               analysis.network.find(finding.resource)->label, finding.message, finding.rule))
            + '\n';
        for (const rules::Fix &fix : finding.fixes)
            text += "    " + printable(Tr::tr("fix: %1").arg(fix.label)) + '\n';
    }
    return text;
}

QByteArray findingsAsJson(const Analysis &analysis, const Document &document)
{
    QJsonArray findings;
    for (const rules::Finding &finding : analysis.findings)
        findings << jsonOf(finding, analysis, document);
    QJsonObject report{{"findings", findings}};

    QJsonArray waived;
    for (const rules::Finding &finding : analysis.waived) {
        QJsonObject object = jsonOf(finding, analysis, document);
        object.insert("reason", analysis.network.find(finding.resource)->waiverOf(finding.rule));
        waived << object;
    }
    if (!waived.isEmpty())
        report.insert("waived", waived);
    return QJsonDocument(report).toJson();
}

QString findingsSummary(const Analysis &analysis)
{
    return Tr::tr("%1, %2, %3", "errors, warnings, notes")
        .arg(Tr::tr("%n error(s)", nullptr, int(analysis.count(rules::Severity::Error))),
             Tr::tr("%n warning(s)", nullptr, int(analysis.count(rules::Severity::Warning))),
             Tr::tr("%n note(s)", nullptr, int(analysis.count(rules::Severity::Note))));
}

} // namespace netloom::operations
