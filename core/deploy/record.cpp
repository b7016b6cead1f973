#include "core/deploy/record.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/deploy/ids.h"
#include "core/kinds/arm_id.h"
#include "core/kinds/kinds.h"

#include <QDir>
#include <QJsonDocument>

#include <algorithm>

namespace netloom::deploy {
namespace {

constexpr int recordFormat = 1;

QJsonObject recordToJson(const Record &record)
{
    QJsonArray resources;
    for (const Record::Entry &entry : record.entries) {
        QJsonObject fields;
        for (const auto &[key, values] : entry.claims.asKeyValueRange())
            fields.insert(key, values.isEmpty() ? QJsonValue(true) : QJsonArray::fromStringList(values));
        resources << QJsonObject{{"id", entry.id},
                                 {"origin", entry.isAdopted ? QString("adopted") : QString("created")},
                                 {"set", fields}};
    }
    QJsonObject variables;
    for (const auto &[name, value] : record.variables.asKeyValueRange())
        variables.insert(name, value);
    return {{"name", record.key.name},
            {"endpoint", record.key.endpoint},
            {"subscription", record.key.subscription},
            {"id", record.id},
            {"variables", variables},
            {"resources", resources}};
}

Result<Record> recordFromJson(const QJsonValue &json, const QString &path)
{
    Record record{{json["endpoint"].toString(), json["subscription"].toString(), json["name"].toString()},
                  json["id"].toString()};
    if (record.id.isEmpty() || !json["resources"].isArray())
        return Error::badInput(Tr::tr("A deployment in the record lacks its id or its resources."), path);

    const QJsonObject variables = json["variables"].toObject();
    for (const QString &name : variables.keys())
        record.variables.insert(name, variables[name].toString());

    const QJsonArray resources = json["resources"].toArray();
    for (const QJsonValue resource : resources) {
        Record::Entry entry{resource["id"].toString(), resource["origin"] != "created"};
        if (!kindAt(entry.id) || !ids::staysInPlace(entry.id))
            return Error::badInput(
                Tr::tr("The record lists “%1”, which is not the id of a resource that Netloom knows.")
                    .arg(entry.id),
                path);
        const QJsonObject fields = resource["set"].toObject();
        for (const QString &key : fields.keys())
            entry.claims.insert(key, fields[key].isArray() ? fields[key].toVariant().toStringList()
                                                           : QStringList());
        record.set(entry);
    }
    return record;
}

} // namespace

const Kind *kindAt(const QString &id)
{
    if (ids::isGrant(id))
        return &kinds::grant();
    const std::optional<ArmId> parsed = ArmId::parse(id);
    return parsed ? &parsed->kind() : nullptr;
}

const Record::Entry *Record::find(const QString &resource) const
{
    const auto found = entries.constFind(resource.toLower());
    return found == entries.cend() ? nullptr : &*found;
}

RecordFile::RecordFile(QString path)
    : m_path(std::move(path))
{}

RecordFile RecordFile::beside(const QString &designPath)
{
    // Through links, so that one file has one record by whichever name it is opened.
    const QFileInfo design(designPath);
    return RecordFile(
        (design.exists() ? design.canonicalFilePath() : QDir::cleanPath(design.absoluteFilePath())) + suffix);
}

Result<QList<Record>> RecordFile::readAll() const
{
    if (!QFileInfo::exists(m_path))
        return QList<Record>();
    const Result<QByteArray> content = readFile(m_path);
    if (!content)
        return content.error();

    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(*content, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return Error::badInput(
            Tr::tr("The record of what was applied is damaged: %1.").arg(error.errorString()), m_path,
            int(content->left(error.offset).count('\n')) + 1);
    }
    if (json["format"].toInt() > recordFormat)
        return Error::badInput(Tr::tr("The record was written by a newer version of Netloom."), m_path);
    if (json["format"] != recordFormat || !json["deployments"].isArray())
        return Error::badInput(Tr::tr("The file is not a record of what Netloom applied."), m_path);

    QList<Record> records;
    const QJsonArray deployments = json["deployments"].toArray();
    for (const QJsonValue deployment : deployments) {
        const Result<Record> record = recordFromJson(deployment, m_path);
        if (!record)
            return record.error();
        records << *record;
    }
    return records;
}

Result<Record> RecordFile::read(const DeploymentKey &key) const
{
    const Result<QList<Record>> records = readAll();
    if (!records)
        return records.error();
    const auto found = std::ranges::find(*records, key, &Record::key);
    return found == records->end() ? Record{key} : *found;
}

Status RecordFile::write(const Record &record) const
{
    Result<QList<Record>> records = readAll();
    if (!records)
        return records.error();
    if (const auto found = std::ranges::find(*records, record.key, &Record::key); found != records->end())
        *found = record;
    else
        records->append(record);

    QJsonArray deployments;
    for (const Record &each : std::as_const(*records))
        deployments << recordToJson(each);
    return writeFile(
        m_path, QJsonDocument(QJsonObject{{"format", recordFormat}, {"deployments", deployments}}).toJson());
}

Result<QList<DeploymentKey>> realDeploymentsOf(const QString &designPath)
{
    const Result<QList<Record>> records =
        designPath.isEmpty() ? QList<Record>() : RecordFile::beside(designPath).readAll();
    if (!records)
        return records.error();
    QList<DeploymentKey> keys;
    for (const Record &record : *records) {
        if (!record.entries.isEmpty())
            keys << record.key;
    }
    return keys;
}

} // namespace netloom::deploy
